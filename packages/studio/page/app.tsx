import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { AskView } from './ask/ask-view.js';
import { EntityView } from './graph/entity-view.js';
import { FactsView } from './facts/facts-view.js';
import { GraphView } from './graph/graph-view.js';
import { Dialog } from './parts/dialog.js';
import { IconButton } from './parts/icon.js';
import { ReadAllButton } from './parts/read-all-button.js';
import { notice } from './state/notice.js';
import { goTo, linkTo, route } from './state/route.js';
import { TemplatesView } from './templates/templates-view.js';

const TABS = [
  { view: 'ask', title: 'Ask', View: AskView },
  { view: 'facts', title: 'Facts', View: FactsView },
  { view: 'graph', title: 'Graph', View: GraphView },
  { view: 'templates', title: 'Templates', View: TemplatesView },
];

const KEYS: readonly (readonly [keys: string, action: string])[] = [
  ['1 2 3 4', 'Go to Ask, Facts, Graph or Templates'],
  ['/', 'Type a question or a search'],
  ['f', 'Go to the list of facts'],
  ['↓ ↑ j k', 'Next or previous row'],
  ['y n', 'Mark the fact right or wrong, and go on'],
  ['u', 'Take the mark away'],
  ['Enter', 'Show the fact in its document'],
  ['s o', 'Open the page of the subject or the object'],
  ['Esc', 'Drop the question being tried'],
  ['?', 'Show these keys'],
];

export function applyTheme(): void {
  document.documentElement.style.colorScheme = localStorage.getItem('theme') ?? '';
}

/** Switching back to the system's own theme follows the system again. */
function switchTheme(): void {
  const opposite = matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark';
  if (localStorage.getItem('theme') === opposite) localStorage.removeItem('theme');
  else localStorage.setItem('theme', opposite);
  applyTheme();
}

function useShortcuts(showKeys: () => void): void {
  useEffect(() => {
    const focus = (selector: string): void => document.querySelector<HTMLElement>(selector)?.focus();
    const actions: Record<string, () => void> = {
      ...Object.fromEntries(TABS.map(({ view }, index) => [index + 1, () => goTo({ view })])),
      '/': () => focus('.centre input'),
      f: () => focus('.facts'),
      '?': showKeys,
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const isTyping = (event.target as Element).closest(
        'input:not([type=range], [type=checkbox]), textarea, select, dialog',
      );
      const action = actions[event.key];
      if (!action || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

export function Notice(): VNode | null {
  if (notice.value === undefined) return null;
  return (
    <div class="notice" role="alert">
      <p>{notice.value}</p>
      <IconButton icon="cross" label="Dismiss" onClick={() => (notice.value = undefined)} />
    </div>
  );
}

export function App(): VNode {
  const [showsKeys, setShowsKeys] = useState(false);
  useShortcuts(() => setShowsKeys(true));
  const current = route.value.view;
  const View = current === 'entity' ? EntityView : (TABS.find(({ view }) => view === current)?.View ?? AskView);
  return (
    <>
      <header class="top">
        <h1>
          <img src="icon.svg" alt="" /> askfacts <span>studio</span>
        </h1>
        <nav aria-label="Views">
          {TABS.map(({ view, title }) => (
            <a href={linkTo({ view })} aria-current={view === current ? 'page' : undefined}>
              {title}
            </a>
          ))}
        </nav>
        <ReadAllButton />
        <IconButton icon="keys" label="Keyboard shortcuts" onClick={() => setShowsKeys(true)} />
        <IconButton icon="theme" label="Switch between light and dark" onClick={switchTheme} />
      </header>
      <View />
      <Notice />
      {showsKeys && (
        <Dialog title="Keyboard shortcuts" onClose={() => setShowsKeys(false)}>
          <dl class="keys">
            {KEYS.map(([keys, action]) => (
              <>
                <dt>
                  {keys.split(' ').map((key) => (
                    <kbd>{key}</kbd>
                  ))}
                </dt>
                <dd>{action}</dd>
              </>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
