import { translated } from '../../../kit/language.ts';
import { en } from './texts.en.ts';
import { es } from './texts.es.ts';

const pt = {
  title: 'Mais opções',
  done: 'Pronto',
  houseWords: 'Palavras da casa',
  dictionary: 'Permitir dicionário',
  dictionaryHint: 'Conferir uma palavra e ver as curtas.',
};

export type Texts = typeof pt;
export const t = translated({ 'pt-BR': pt, es, en });
