import { translated } from '../language.ts';
import { en } from './texts.en.ts';
import { es } from './texts.es.ts';

const pt = {
  place: 'Posição',
  name: 'Nome',
  level: 'Nível',
  time: 'Tempo',
  date: 'Data',
  score: 'Pontos',
  empty: 'Ninguém por aqui ainda. O primeiro lugar pode ser seu!',
};

export type Texts = typeof pt;

export const t = translated({ 'pt-BR': pt, es, en });
