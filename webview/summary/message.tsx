// One line of news: an icon, a sentence, and what can be done about it.
import type { ComponentChildren } from 'preact';
import type { Place } from '../../src/protocol/engine';
import { LinkButton } from '../controls/button';
import { host } from '../host';

/** Outlines on a 16 × 16 grid. Each severity has its own shape as well as its colour. */
const CIRCLE = 'M8 1.5a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13z';
const ICONS = {
  error: `${CIRCLE}M5.5 5.5l5 5m0-5l-5 5`,
  warning: 'M8 1.8l6.5 12.2h-13zM8 6v4.2m0 1.2v1.2',
  note: `${CIRCLE}M8 7v4.5M8 4.5v1.3`,
};

interface MessageProps {
  severity: keyof typeof ICONS;
  text: string;
  children?: ComponentChildren;
}

export function Message({ severity, text, children }: MessageProps) {
  return (
    <div class={`message ${severity}`} role={severity === 'error' ? 'alert' : undefined}>
      <svg viewBox="0 0 16 16" role="img" aria-label={severity}>
        <path d={ICONS[severity]} />
      </svg>
      <p>
        <span>{text}</span>
        {children}
      </p>
    </div>
  );
}

export function LineLink({ place }: { place: Place }) {
  return <LinkButton onClick={() => void host.reveal(place)}>line {place.line}</LinkButton>;
}
