import { translated } from '../settings/language.ts';
import { en } from './texts.en.ts';
import { es } from './texts.es.ts';

const pt = {
  title: 'Palavras da casa',
  howTo: 'Uma palavra por linha. As proibidas começam com !',
  type: 'Lista de palavras',
  import: 'Importar palavras da casa',
  export: 'Exportar palavras da casa',
};

export type Texts = typeof pt;
export const t = translated({ 'pt-BR': pt, es, en });
