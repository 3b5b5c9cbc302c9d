import { translated } from '../../kit/language.ts';
import { en } from './texts.en.ts';
import { es } from './texts.es.ts';

const pt = {
  names: {
    contaminacao: 'Contaminação',
    prevencao: 'Prevenção',
    'fake-news': 'Fake News',
    ataque: 'Ataque',
    pular: 'Pular',
    cancelamento: 'Cancelamento',
    embaralhar: 'Embaralhar',
    prever: 'Prever',
    favor: 'Favor',
    lockdown: 'Lockdown',
    'troca-tudo': 'Troca-tudo',
    'coringa-1': 'Rolo de papel',
    'coringa-2': 'Pão caseiro',
    'coringa-3': 'Pantufa',
    'coringa-4': 'Live',
    'coringa-5': 'Caramelo',
  },
  rules: {
    contaminacao: 'Sem Prevenção, você sai do jogo.',
    prevencao: 'Salva você de uma Contaminação.',
    'fake-news': 'Não salva: troque por uma Prevenção.',
    ataque: 'Não compre: o próximo compra 2.',
    pular: 'Livre-se de uma compra.',
    cancelamento: 'Anula a última carta ou combo.',
    embaralhar: 'Embaralhe o monte.',
    prever: 'Veja as três cartas do topo.',
    favor: 'Alguém escolhe uma carta e lhe dá.',
    lockdown: 'Por um turno, o alvo só compra.',
    'troca-tudo': 'Troque de mão com alguém.',
    'coringa-1': 'Coringa: só vale em par ou trinca.',
    'coringa-2': 'Coringa: só vale em par ou trinca.',
    'coringa-3': 'Coringa: só vale em par ou trinca.',
    'coringa-4': 'Coringa: só vale em par ou trinca.',
    'coringa-5': 'Coringa: só vale em par ou trinca.',
  },
};

export type Texts = typeof pt;

export const t = translated({ 'pt-BR': pt, es, en });
