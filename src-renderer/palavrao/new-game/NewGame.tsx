import { Handshake, Play, Trophy } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { SeatChoice } from '../../../src-shared/ipc/palavrao.ts';
import { LoginDialog } from '../../accounts/LoginDialog.tsx';
import { useProfiles } from '../../accounts/profiles.ts';
import { ask } from '../../kit/bridge.ts';
import { Button } from '../../kit/Button.tsx';
import { go } from '../../kit/navigation.ts';
import { notify } from '../../kit/notices.ts';
import { Screen } from '../../kit/Screen.tsx';
import styles from './NewGame.module.css';
import { RulesCard } from './RulesCard.tsx';
import { SeatCard } from './SeatCard.tsx';
import { fillSeats, nameErrors, readMoveLimit, seatName, takeSeat, useRules } from './setup.ts';
import { t } from './texts.ts';

export default function NewGame() {
  const profiles = useProfiles();
  const rules = useRules();
  const [chosen, setChosen] = useState<readonly SeatChoice[]>([]);
  const [login, setLogin] = useState<{ seat: number; username?: string } | null>(null);
  const starting = useRef(false);
  const seats = fillSeats(chosen, profiles);
  const errors = nameErrors(seats, profiles);
  const rated = seats.every((seat) => 'profileId' in seat);
  const againstComputer = seats.some((seat) => 'computer' in seat);

  // The table loads while the players choose.
  useEffect(() => void import('../table/Table.tsx'), []);

  async function start(form: HTMLFormElement) {
    const moveLimit = readMoveLimit(rules.moveLimit);
    if (moveLimit === undefined || errors.some(Boolean)) {
      form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
      return;
    }
    if (starting.current) return;
    starting.current = true;
    const reply = await ask('palavrao:start', {
      seats: seats.map((choice, seat) =>
        'guest' in choice ? { guest: seatName(choice, seat, profiles) } : choice,
      ),
      options: { ...rules, moveLimit },
    });
    if (reply.ok) return go({ screen: 'game', game: reply.value });
    starting.current = false;
    if (reply.refusal.code !== 'fault') notify(t.refused[reply.refusal.code], 'bad');
  }

  return (
    <Screen title={t.title} className={styles.page}>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          void start(event.currentTarget);
        }}
      >
        <section className={styles.table} aria-label={t.players}>
          {seats.map((choice, seat) => (
            <SeatCard
              key={seat}
              seat={seat}
              choice={choice}
              profiles={profiles}
              error={errors[seat]}
              onChoose={(next) => setChosen(takeSeat(seats, seat, next))}
              onLogIn={(username) => {
                // Fixes the seats, or the newcomer would be seated at the first free one.
                setChosen(seats);
                setLogin({ seat, username });
              }}
            />
          ))}
          <span className={styles.versus}>{t.versus}</span>
        </section>
        <RulesCard againstComputer={againstComputer} />
        <footer className={styles.footer}>
          <div className={styles.stakes} data-rated={rated} role="status">
            {rated ? <Trophy aria-hidden /> : <Handshake aria-hidden />}
            <strong>{rated ? t.rated : t.unrated}</strong>
            <span>{rated ? t.ratedWhy : againstComputer ? t.computerWhy : t.unratedWhy}</span>
          </div>
          <Button type="submit" variant="primary" size="large" icon={Play} className={styles.start}>
            {t.start}
          </Button>
        </footer>
      </form>
      {login && (
        <LoginDialog
          username={login.username}
          onCancel={() => setLogin(null)}
          onDone={({ id }) => {
            setChosen(takeSeat(seats, login.seat, { profileId: id }));
            setLogin(null);
          }}
        />
      )}
    </Screen>
  );
}
