import { translated } from '../../kit/language.ts';
import { en } from './texts.en.ts';
import { es } from './texts.es.ts';

const pt = {
  start: 'Início',
  meaning: {
    start: 'Soma 1 à peça',
    'tile-times': 'Multiplica a peça',
    'tile-minus': 'Desconta da peça',
    'word-times': 'Multiplica a palavra',
  },
  legend: 'Casas especiais',
  picture: (size: number): string => `Tabuleiro de ${size} por ${size} casas`,
};

export type Texts = typeof pt;

export const t = translated({ 'pt-BR': pt, es, en });
