import { translated } from '../../kit/language.ts';
import { en } from './texts.en.ts';
import { es } from './texts.es.ts';

const pt = {
  times: (multiplier: number) => `${multiplier}×`,
  word: 'PALAVRA',
  letter: 'LETRA',
  bonus: (points: number) => `+${points}`,
  bonusNames: { '2P': '2P', '5L': '5L', '6L': '6L' },
  jokerTitle: 'Qual é a letra do curinga?',
  jokerHint: 'Clique ou digite. O curinga não vale pontos.',
  jokerField: 'Letra do curinga',
  cancel: 'Cancelar',
};

export type Texts = typeof pt;

export const t = translated({ 'pt-BR': pt, es, en });
