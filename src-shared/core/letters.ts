const MARKS = /\p{M}/gu;

/** Upper case with no accent and no cedilla: "coração" gives CORACAO. */
export function stripMarks(text: string): string {
  return text.normalize('NFD').replace(MARKS, '').toUpperCase();
}

/** Upper case with no accents, but for the one marked letter that a language counts as its own. */
function foldKeeping(letter: string, text: string): string {
  return text.normalize('NFC').toUpperCase().split(letter).map(stripMarks).join(letter);
}

/** A Portuguese word as its tiles spell it: "coração" gives CORAÇAO. */
export function foldPortuguese(text: string): string {
  // Some Linux systems deliver the dead key ' and then c as ć.
  return foldKeeping('Ç', text.normalize('NFC').replace(/ć/giu, 'ç'));
}

/** A Spanish word as its tiles spell it: "añadió" gives AÑADIO. */
export function foldSpanish(text: string): string {
  return foldKeeping('Ñ', text);
}
