import { formatNumber, plural } from '../kit/format.ts';
import { translated } from '../kit/language.ts';
import { en } from './texts.en.ts';
import { es } from './texts.es.ts';

const pt = {
  play: 'Jogar',
  rules: 'Regras',
  back: 'Voltar',
  close: 'Fechar',
  board: 'Tabuleiro',
  player: 'Quem joga',
  otherPlayer: 'Entrar com outro perfil',
  loginNeeded: 'Entre com seu perfil para jogar.',
  unfinished: (size: string, score: number) =>
    `Você parou uma partida no ${size}, com ${plural(score, 'ponto', 'pontos')}.`,
  goOn: 'Continuar a partida',
  editProfile: 'Editar perfil',
  logOut: 'Sair do perfil',
  ranking: 'Ranking',
  topTen: 'Os 10 melhores',
  rankingOf: 'Ranking por tabuleiro',
  overall: 'Geral',
  pastGames: 'Suas partidas',
  noPastGames: 'As partidas que você terminar aparecem aqui.',
  name: 'Nome',
  score: 'Pontos',
  level: 'Nível',
  lines: 'Linhas',
  time: 'Tempo',
  next: 'Próxima peça',
  piece: (kind: string) => (kind === '*' ? 'Peça especial' : `Peça ${kind}`),
  nextLevel: (level: number, score: number) => `Nível ${level} aos ${formatNumber(score)} pontos`,
  pause: 'Pausar',
  paused: 'Pausado',
  resume: 'Continuar',
  inverted: 'Controles invertidos',
  restored: 'Controles normais',
  cleared: (lines: number, score: number) =>
    `${plural(lines, 'linha', 'linhas')}. Total: ${formatNumber(score)} pontos.`,
  space: 'Espaço',
  keys: { move: 'Mover', turn: 'Girar', down: 'Descer mais rápido', drop: 'Soltar de uma vez' },
  gameOver: 'Fim de jogo',
  record: 'Novo recorde pessoal!',
  ownPlace: (score: number, place: number, size: string) =>
    `Seu recorde no ${size}: ${formatNumber(score)} pontos, ${place}º lugar.`,
  copy: 'Esta partida é uma cópia e não conta para o ranking.',
  askAgain: 'Quer jogar de novo?',
  playAgain: 'Jogar de novo',
  notNow: 'Agora não',
  claimTitle: 'Quem vai jogar?',
  nobodys: 'Esta partida ainda não está ligada a um perfil.',
  claim: (name: string) => `Jogar como ${name}`,
  cannotClaim: 'Não foi possível abrir esta partida com o seu perfil.',
};

export type Texts = typeof pt;
export const t = translated({ 'pt-BR': pt, es, en });
