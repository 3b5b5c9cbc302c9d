import { translated } from './settings/language.ts';
import { en } from './texts.en.ts';
import { es } from './texts.es.ts';

const pt = {
  menu: {
    file: '&Arquivo',
    newGame: 'Novo jogo',
    open: 'Abrir…',
    recent: 'Abrir recente',
    noRecent: 'Nenhum arquivo recente',
    clearRecent: 'Limpar a lista',
    save: 'Salvar',
    saveAs: 'Salvar como…',
    importGcg: 'Importar GCG…',
    exportGcg: 'Exportar GCG…',
    backUp: 'Fazer cópia de segurança…',
    restore: 'Restaurar cópia de segurança…',
    log: 'Registro de erros',
    quit: 'Sair',
    hide: 'Ocultar',
    minimize: 'Minimizar',
    close: 'Fechar a janela',
    edit: '&Editar',
    undo: 'Desfazer',
    redo: 'Refazer',
    cut: 'Recortar',
    copy: 'Copiar',
    paste: 'Colar',
    preferences: 'Preferências…',
    selectAll: 'Selecionar tudo',
    view: 'E&xibir',
    home: 'Início',
    dictionary: 'Dicionário',
    ranking: 'Ranking',
    profiles: 'Perfis',
    zoomIn: 'Aumentar',
    zoomOut: 'Diminuir',
    resetZoom: 'Tamanho real',
    fullScreen: 'Tela cheia',
    help: 'Aj&uda',
    rules: 'Regras',
    lesson: 'Aprender jogando',
    shortcuts: 'Atalhos do teclado',
    about: 'Sobre',
  },
  files: {
    type: 'Jogo do Palavrão!',
    any: 'Todos os arquivos',
    open: 'Abrir um jogo',
    save: 'Salvar o jogo',
    fallbackName: 'Jogo',
    exists: (name: string) => `Já existe um arquivo “${name}”. Quer substituí-lo?`,
    replace: 'Substituir',
    cancel: 'Cancelar',
  },
  gcg: {
    type: 'Registro de partida GCG',
    import: 'Importar uma partida',
    export: 'Exportar a partida',
  },
  picture: { type: 'Imagem PNG', save: 'Salvar a imagem do tabuleiro' },
};

export type Texts = typeof pt;

export const t = translated({ 'pt-BR': pt, es, en });
