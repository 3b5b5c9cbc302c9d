import { translated } from '../../kit/language.ts';
import { en } from './texts.en.ts';
import { es } from './texts.es.ts';

const pt = {
  log: 'O que aconteceu',
  empty: 'As jogadas aparecem aqui, uma a uma.',
  aCard: 'uma carta',
  pair: (card: string) => `um par de ${card}`,
  triple: (card: string) => `uma trinca de ${card}`,
  played: (who: string, play: string) => `${who} jogou ${play}.`,
  aimed: (who: string, play: string, target: string) => `${who} jogou ${play} contra ${target}.`,
  demanded: (who: string, play: string, target: string, card: string) =>
    `${who} jogou ${play} e pediu ${card} a ${target}.`,
  cancelled: (who: string, play: string) => `${who} cancelou ${play}.`,
  restored: (who: string, play: string) => `${who} cancelou o Cancelamento: ${play} volta a valer.`,
  foiled: (who: string) => `A jogada de ${who} ficou sem efeito.`,
  drew: (who: string, card: string) => `${who} comprou ${card}.`,
  saved: (who: string) => `${who} comprou uma Contaminação e se salvou com uma Prevenção!`,
  infected: (who: string) => `${who} comprou uma Contaminação e saiu do jogo.`,
  skipped: (who: string) => `${who} se livrou de uma compra.`,
  shuffled: (who: string) => `${who} embaralhou o monte.`,
  exchanged: (who: string) => `${who} trocou uma Fake News por uma Prevenção.`,
  won: (who: string) => `${who} venceu!`,
  foresaw: (who: string) => `${who} espiou o topo do monte.`,
  saw: (who: string, cards: string) => `${who} viu no topo do monte: ${cards}.`,
  attacked: (who: string, target: string) => `${who} atacou: ${target} compra uma carta a mais.`,
  locked: (who: string, target: string) => `${who} pôs ${target} em Lockdown.`,
  swapped: (who: string, target: string) => `${who} trocou de mão com ${target}.`,
  given: (who: string, card: string, giver: string) => `${giver} deu ${card} a ${who}.`,
  took: (who: string, card: string, target: string) => `${who} pegou ${card} de ${target}.`,
  lacked: (who: string, card: string) => `${who} não tinha ${card}.`,
  hadNothing: (who: string) => `${who} não tinha nenhuma carta.`,
};

export type Texts = typeof pt;

export const t = translated({ 'pt-BR': pt, es, en });
