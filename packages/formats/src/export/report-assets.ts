export const STYLE = `
:root { color-scheme: light dark; --soft: #5b6470; --rule: #d9dde3; --subject: #d5e6ff; --object: #ffe9a8; --warn: #b3261e; }
@media (prefers-color-scheme: dark) {
  :root { --soft: #a2abb8; --rule: #39404a; --subject: #23436e; --object: #5f4b12; --warn: #ffb4ab; }
}
body { font: 16px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; display: flex; flex-direction: column; }
h1 { order: -2; margin: 0; }
#totals { order: -1; margin: 0 0 1rem; }
input { font: inherit; padding: .5rem .75rem; border: 1px solid var(--soft); border-radius: .4rem; }
section { content-visibility: auto; contain-intrinsic-size: auto 8rem; padding-top: 1.5rem; }
h2 { font-size: 1.15rem; margin: 0 0 .3rem; }
details { border-top: 1px solid var(--rule); }
summary { display: grid; grid-template-columns: 1fr 2fr 6rem; gap: 1rem; padding: .35rem .2rem; cursor: pointer; outline-offset: -2px; }
summary > :last-child { text-align: right; font-variant-numeric: tabular-nums; }
summary > :last-child::after { content: " ▸"; }
[open] > summary > :last-child::after { content: " ▾"; }
blockquote { margin: .2rem 0 .7rem 1rem; padding-left: .8rem; border-left: 3px solid var(--rule); }
small, cite, #totals, summary > :first-child { color: var(--soft); font-weight: normal; font-style: normal; }
cite { display: block; font-size: .85rem; }
mark { color: inherit; border-radius: .2rem; }
.subject { background: var(--subject); }
.object { background: var(--object); }
.warn { color: var(--warn); }
`;

export const SCRIPT = `
document.querySelector('input').addEventListener('input', ({ target }) => {
  const wanted = target.value.trim().toLowerCase();
  const has = (element) => element.textContent.toLowerCase().includes(wanted);
  for (const section of document.querySelectorAll('section')) {
    const [heading, ...facts] = section.children;
    const isWhole = has(heading);
    for (const fact of facts) fact.hidden = !isWhole && !has(fact);
    section.hidden = facts.every((fact) => fact.hidden);
  }
});
`;
