import { translated } from '../../kit/language.ts';
import { en } from './texts.en.ts';
import { es } from './texts.es.ts';

const pt = {
  blurb: 'Palavras em espanhol, contra o computador',
  levels: { easy: 'Fácil', medium: 'Médio', hard: 'Difícil' },
};

export type Texts = typeof pt;

export const t = translated({ 'pt-BR': pt, es, en });
