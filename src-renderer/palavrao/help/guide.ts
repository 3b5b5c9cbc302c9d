import type { Guide } from '../../help/guides.ts';
import { Rules } from './Rules.tsx';
import { t } from './texts.ts';

export const guide: Guide = {
  Rules,
  hasLesson: true,
  shortcuts: () => [
    {
      title: t.onTheBoard,
      shortcuts: [
        { keys: ['Arrows'], does: t.does.move },
        { keys: ['Home', 'End'], does: t.does.rowEnds },
        { keys: ['PageUp', 'PageDown'], does: t.does.columnEnds },
        { keys: ['Space'], does: t.does.turn },
        { keys: ['Letters'], does: t.does.lay },
        { keys: ['Backspace'], does: t.does.takeBack },
        { keys: ['Escape'], does: t.does.recall },
        { keys: ['Enter'], does: t.does.play },
        { keys: ['Enter'], does: t.does.explain },
      ],
    },
    {
      title: t.onTheRack,
      shortcuts: [
        { keys: ['Left', 'Right'], does: t.does.pick },
        { keys: ['Shift+Left', 'Shift+Right'], does: t.does.slide },
        { keys: ['Enter', 'Space'], does: t.does.layPicked },
      ],
    },
    {
      title: t.atTheTable,
      shortcuts: [
        { keys: ['CmdOrCtrl+E'], does: t.does.shuffle },
        { keys: ['CmdOrCtrl+T'], does: t.does.swap },
        { keys: ['CmdOrCtrl+P'], does: t.does.pass },
        { keys: ['CmdOrCtrl+I'], does: t.does.hint },
        { keys: ['CmdOrCtrl+U'], does: t.does.undo },
        { keys: ['CmdOrCtrl+B'], does: t.does.pause },
        { keys: ['Enter', 'Space'], does: t.does.lift },
        { keys: ['Shift'], does: t.does.peek },
      ],
    },
    {
      title: t.inReview,
      shortcuts: [
        { keys: ['Left', 'Right'], does: t.does.step },
        { keys: ['Home', 'End'], does: t.does.jump },
      ],
    },
  ],
};
