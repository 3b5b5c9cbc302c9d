import { formatList, formatNumber, plural } from '../kit/format.ts';
import { translated } from '../kit/language.ts';
import { en } from './texts.en.ts';
import { es } from './texts.es.ts';

const tries = (count: number) => plural(count, 'tentativa', 'tentativas');

const pt = {
  player: 'Quem joga',
  guest: 'Convidado',
  guestsShare: 'Os convidados dividem um jogo por dia. Com um perfil, você tem o seu.',
  logIn: 'Entrar ou criar perfil…',
  hard: 'Modo difícil',
  hardHint: 'É preciso usar cada dica revelada. Não vale no Dueto nem no Quarteto.',
  about: (words: number, count: number) => `${plural(words, 'palavra', 'palavras')}, ${tries(count)}`,
  today: { new: 'Jogar a de hoje', playing: 'Continuar', won: 'Ver resultado', lost: 'Ver resultado' },
  dayStatus: { new: 'Ainda não jogou', playing: 'Em andamento', lost: 'Não foi dessa vez' },
  wonIn: (count: number) => `Acertou em ${tries(count)}`,
  practise: 'Treinar',
  mode: 'Modo',
  pastDays: 'Dias anteriores',
  pastDaysHint: 'Treinos e dias anteriores não contam para a sequência.',
  earlierMonth: 'Mês anterior',
  laterMonth: 'Mês seguinte',
  noSuchDay: 'Esse dia ainda não chegou.',
  loggedOut: 'Entre no perfil de novo para jogar.',
  damaged: 'O jogo guardado desse dia está danificado e não pode ser aberto.',

  statistics: 'Estatísticas',
  games: 'Jogos',
  wins: 'Vitórias',
  streak: 'Sequência',
  bestStreak: 'Recorde',
  winsByTries: 'Vitórias por número de tentativas',
  winsIn: (count: number, wins: number) => `${tries(count)}: ${plural(wins, 'vitória', 'vitórias')}`,
  profile: 'Perfil',
  noStandings: 'Nenhuma sequência ainda',
  noStandingsAdvice: 'Termine o jogo de hoje com um perfil para aparecer aqui.',
  play: 'Jogar',

  menu: 'Menu do jogo',
  back: 'Voltar',
  rules: 'Regras',
  giveUp: 'Desistir',
  giveUpTitle: 'Desistir e ver a resposta?',
  giveUpWarning: 'O jogo termina como derrota, e não dá para tentar de novo.',
  keepPlaying: 'Continuar jogando',
  result: 'Resultado',
  gone: 'Este jogo não está mais aberto',
  doesNotCount: 'Não conta para a sequência',
  attempt: (count: number, of: number) => `Tentativa ${count} de ${of}`,
  input: 'Digite uma palavra de cinco letras e tecle Enter',
  keyboard: 'Teclado',
  enter: 'Enviar',
  erase: 'Apagar',
  erased: (letter: string) => `${letter} apagado`,
  board: (index: number) => `Palavra ${index + 1}`,
  hints: { right: 'no lugar certo', elsewhere: 'em outro lugar', absent: 'não aparece' },
  found: 'Acertou!',
  notAWord: (word: string) => `${word} não é uma palavra válida`,
  mustStay: (letter: string, place: number) => `A ${place + 1}ª letra tem de ser ${letter}`,
  mustUse: (letter: string, count: number): string =>
    count > 1 ? `A letra ${letter} tem de aparecer ${count} vezes` : `Falta usar a letra ${letter}`,
  newDay: 'Já é outro dia. Este jogo continua com a palavra dele.',

  lost: 'Não foi dessa vez',
  answers: (words: readonly string[]): string =>
    words.length > 1 ? `As palavras eram ${formatList(words)}` : `A palavra era ${formatList(words)}`,
  candidates: 'Palavras possíveis após cada tentativa',
  candidatesOf: (count: number) => `Entre as ${formatNumber(count)} respostas da lista do jogo.`,
  nextAtMidnight: 'A próxima chega à meia-noite.',
  playToday: 'Jogar a de hoje',
  practiseAgain: 'Treinar de novo',
  copy: 'Copiar resultado',
  copied: 'Resultado copiado',
  close: 'Fechar',
};

export type Texts = typeof pt;
export const t = translated({ 'pt-BR': pt, es, en });
