import type { StorageCause } from '../../src-shared/ipc/channel.ts';
import { translated } from '../kit/language.ts';
import { en } from './texts.en.ts';
import { es } from './texts.es.ts';

const pt = {
  unstored: 'A partida não está sendo gravada.',
  cause: {
    'disk-full': 'O disco está cheio: libere espaço ou salve em outro lugar.',
    'read-only': 'A pasta de dados não aceita gravação: salve em outro lugar.',
    missing: 'A pasta de dados não foi encontrada: salve em outro lugar.',
    other: 'Houve uma falha no disco: salve em outro lugar.',
  } satisfies Record<StorageCause, string>,
  saveAs: 'Salvar como…',
};

export type Texts = typeof pt;

export const t = translated({ 'pt-BR': pt, es, en });
