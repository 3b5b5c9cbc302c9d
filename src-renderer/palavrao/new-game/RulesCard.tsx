import { RotateCcw } from 'lucide-react';
import {
  ENDING_RULES,
  JOKER_COUNTS,
  MOVE_LIMIT_MAX,
  MOVE_SECONDS,
  RACK_MODES,
} from '../../../src-shared/palavrao/options.ts';
import { Button } from '../../kit/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { Field } from '../../kit/Field.tsx';
import { Segmented } from '../../kit/Segmented.tsx';
import { Select } from '../../kit/Select.tsx';
import { Switch } from '../../kit/Switch.tsx';
import styles from './RulesCard.module.css';
import { DEFAULT_RULES, readMoveLimit, useRules, type Rules } from './setup.ts';
import { t } from './texts.ts';

const TIMES = [MOVE_SECONDS.min, 45, 60, 90, 120, 180, 240, 300, 420, MOVE_SECONDS.max, null];

const change = (rules: Partial<Rules>) => useRules.setState(rules);

export function RulesCard({ againstComputer }: { againstComputer: boolean }) {
  const rules = useRules();
  const changed = JSON.stringify(rules) !== JSON.stringify(DEFAULT_RULES);
  return (
    <Card title={t.rules} className={styles.card}>
      <div className={styles.rules}>
        {!againstComputer && (
          <Select
            label={t.time}
            hint={t.timeHint(rules.moveSeconds !== null)}
            value={rules.moveSeconds}
            options={TIMES.map((value) => ({ value, label: t.seconds(value) }))}
            onChange={(moveSeconds) => change({ moveSeconds })}
          />
        )}
        <Segmented
          label={t.ending}
          hint={t.endingHint[rules.ending]}
          value={rules.ending}
          options={ENDING_RULES.map((value) => ({ value, label: t.endings[value] }))}
          onChange={(ending) => change({ ending })}
        />
        {!againstComputer && (
          <Segmented
            label={t.racks}
            hint={t.racksHint[rules.racks]}
            value={rules.racks}
            options={RACK_MODES.map((value) => ({ value, label: t.rackModes[value] }))}
            onChange={(racks) => change({ racks })}
          />
        )}
        <Field
          label={t.limit}
          hint={t.limitHint}
          placeholder={t.noLimit}
          inputMode="numeric"
          value={rules.moveLimit}
          error={readMoveLimit(rules.moveLimit) === undefined ? t.badLimit(MOVE_LIMIT_MAX) : null}
          onChange={(moveLimit) => change({ moveLimit })}
        />
        <Segmented
          label={t.jokers}
          hint={t.jokersHint}
          value={rules.jokers}
          options={JOKER_COUNTS.map((value) => ({ value, label: String(value) }))}
          onChange={(jokers) => change({ jokers })}
        />
      </div>
      <div className={styles.switches}>
        <Switch
          label={t.bonusSquares}
          hint={t.bonusSquaresHint}
          checked={rules.bonusSquares}
          onChange={(bonusSquares) => change({ bonusSquares })}
        />
        <Switch
          label={t.liveCheck}
          hint={t.liveCheckHint}
          checked={rules.liveCheck}
          onChange={(liveCheck) => change({ liveCheck })}
        />
        <Switch
          label={t.hints}
          hint={t.hintsHint}
          checked={rules.hints}
          onChange={(hints) => change({ hints })}
        />
      </div>
      {changed && (
        <Button
          variant="quiet"
          size="small"
          icon={RotateCcw}
          className={styles.restore}
          onClick={() => change(DEFAULT_RULES)}
        >
          {t.restore}
        </Button>
      )}
    </Card>
  );
}
