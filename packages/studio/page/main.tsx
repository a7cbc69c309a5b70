import './styles/base.css';
import './styles/parts.css';
import './styles/views.css';
import { render } from 'preact';
import { App, applyTheme, Notice } from './app.js';
import { documents } from './state/documents.js';
import { showFailure } from './state/notice.js';
import { showSchema, thresholds } from './state/relations.js';
import { call } from './state/server.js';

applyTheme();
try {
  const opened = await call('open', {});
  documents.value = opened.documents;
  thresholds.value = opened.thresholds;
  showSchema(opened);
  render(<App />, document.body);
} catch (error) {
  showFailure(error);
  render(<Notice />, document.body);
}
