import type { Handicap } from '../../../src-shared/palavrao/options.ts';
import { translated } from '../../kit/language.ts';
import { en } from './texts.en.ts';
import { es } from './texts.es.ts';

const pt = {
  title: 'Vantagem',
  size: 'Tamanho da vantagem',
  nobody: 'Ninguém',
  hint: 'Equilibra o jogo entre grandes e pequenos.',
  hints: { points: 'Já começa com esses pontos.', seconds: 'Tem esse tempo a mais em cada jogada.' },
  amount: ({ kind, amount }: Omit<Handicap, 'seat'>) =>
    kind === 'points' ? `+${amount} pontos` : amount % 60 === 0 ? `+${amount / 60} min` : `+${amount} s`,
  granted: (amount: string) => `Vantagem: ${amount}`,
  unrated: 'Com vantagem, não vale para o ranking. Quem começa é sorteado.',
};

export type Texts = typeof pt;
export const t = translated({ 'pt-BR': pt, es, en });
