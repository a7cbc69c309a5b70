import { expect, test, vi } from 'vitest';

const plotLoaded = vi.hoisted(() => vi.fn());
vi.mock('@observablehq/plot', (importOriginal) => {
  plotLoaded();
  return importOriginal();
});

test('the plotting library loads only when a report is drawn', async () => {
  const { evaluateFacts, renderReport } = await import('./index.js');
  const report = evaluateFacts([], []);
  expect(plotLoaded).not.toHaveBeenCalled();
  await renderReport(report);
  expect(plotLoaded).toHaveBeenCalled();
});
