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
        { keys: ['Space'], does: t.does.turn },
        { keys: ['Letters'], does: t.does.lay },
        { keys: ['Backspace'], does: t.does.takeBack },
        { keys: ['Escape'], does: t.does.recall },
        { keys: ['Enter'], does: t.does.play },
      ],
    },
    {
      title: t.atTheTable,
      shortcuts: [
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
