// Controls and line breaks, half characters, and direction overrides, which turn round the text after a name.
const UNFIT = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** The text with a space for each character that could disturb what is written around it. */
export const plainLine = (text: string): string => text.replace(UNFIT, ' ');

export const isPlainLine = (text: string): boolean => plainLine(text) === text;
