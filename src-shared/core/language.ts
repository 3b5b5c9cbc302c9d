export const LANGUAGES = ['pt-BR', 'es', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The same texts in every language. Portuguese sets the type, so a key that another lacks is a type error. */
export interface Catalog<Texts> {
  readonly 'pt-BR': Texts;
  readonly es: NoInfer<Texts>;
  readonly en: NoInfer<Texts>;
}

/** Texts that are in the current language whenever they are read. */
export function inLanguage<Texts extends object>(catalog: Catalog<Texts>, current: () => Language): Texts {
  return new Proxy(catalog['pt-BR'], { get: (_, key) => Reflect.get(catalog[current()], key) });
}
