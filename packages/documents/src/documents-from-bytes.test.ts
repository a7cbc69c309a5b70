import { describe, expect, test } from 'vitest';
import { documentFromBytes, documentsFromBytes } from './documents-from-bytes.js';
import { docxOf, pdfOf } from './office.fixture.js';

const textOf = async (name, content) => (await documentFromBytes(name, Buffer.from(content))).text;

describe('HTML', () => {
  test.each([
    [
      '<h1>News</h1><p>Ada <b>V</b>oss\n  made R&amp;D.<br>Yes<script>a<b</script><style>p{}</style>',
      'News\n\nAda Voss made R&D.\nYes',
    ],
    ['<header>Site</header><nav>Home</nav><p>Text.<aside>Ad</aside><footer>Legal</footer>', 'Text.'],
    [
      '<div>Sign up</div><div class="sidebar"><main><header>Title</header><nav>x</nav>Text.</main></div>',
      'Title\n\nText.',
    ],
    ['<div class="has-sidebar">Text.</div><div id="footer">Legal</div><p hidden>No', 'Text.'],
    ['<ul><li><a href=a>Home</a><li><a href=b>Shop</a><li><a href=c>Help</a></ul><p>Text.', 'Text.'],
    [
      '<p>Founders:<ul><li><a href=a>Ada</a><li><a href=b>Li</a><li><a href=c>Bo</a></ul>',
      'Founders:\n\nAda\n\nLi\n\nBo',
    ],
    [
      '<form><table><tr><th>Founder<td><a href=a>Ada</a><tr><th>Year<td>2009</table></form>',
      'Founder | Ada\n\nYear | 2009',
    ],
    ['<p>It opened in 2009.<sup><a href="#n1"><span>[</span>1]</a></sup> Then', 'It opened in 2009. Then'],
    ['<footer>All there is.</footer>', 'All there is.'],
  ])('%s', async (html, text) => expect(await textOf('a.html', html)).toBe(text));

  test('keeps the title apart', async () => {
    const document = await documentFromBytes(
      'a.HTM',
      Buffer.from('<title>A &amp; B</title><svg><title>x</title></svg>C'),
    );
    expect(document).toEqual({ id: 'a.HTM', title: 'A & B', text: 'C' });
  });

  test('refuses endless nesting', () => expect(textOf('a.html', '<div>'.repeat(1e5))).rejects.toThrow(/nest over/));
});

describe('PDF', () => {
  test('rejoins lines, hyphens and pages, without running heads or page numbers', async () => {
    const pdf = pdfOf(
      [
        [770, 'Annual report'],
        [700, 'Norlight makes lamps. It was estab-'],
        [688, 'lished in 2009 by Ada Voss, its co-'],
        [676, 'founder.'],
        [664, 'The firm moved to a site near Saint-'],
        [652, 'Malo, where it has been run by one'],
        [40, '1', 300],
      ],
      [
        [770, 'Annual report'],
        [700, 'Li Wen ever since the move was made.'],
        [40, '2', 300],
      ],
    );
    const { text, pageStarts } = await documentFromBytes('a.pdf', pdf);
    expect(text).toBe(
      'Annual report\n\nNorlight makes lamps. It was established in 2009 by Ada Voss, its co-founder.\n\n' +
        'The firm moved to a site near Saint-Malo, where it has been run by one Li Wen ever since the move was made.',
    );
    expect(pageStarts).toEqual([0, text.indexOf('Li Wen')]);
  });

  test('drops heads that change with the chapter but count the pages', async () => {
    const pdf = pdfOf(
      [[700, 'Ada Voss founded the']],
      [
        [770, 'Origins 7'],
        [700, 'lamp maker known as'],
      ],
      [
        [770, 'Growth 8'],
        [700, 'Norlight.'],
      ],
    );
    expect(await textOf('a.pdf', pdf)).toBe('Ada Voss founded the lamp maker known as Norlight.');
  });

  test('follows columns', async () => {
    const pdf = pdfOf([
      [700, 'Ada Voss founded the'],
      [688, 'lamp maker known as'],
      [700, 'Norlight in a small', 320],
      [688, 'shed.', 320],
    ]);
    expect(await textOf('a.pdf', pdf)).toBe('Ada Voss founded the lamp maker known as Norlight in a small shed.');
  });

  test('reports pages without text, and counts them', async () => {
    const skipped = [];
    const [document] = await documentsFromBytes('a.pdf', pdfOf([], [[700, 'Text.']]), {
      onSkip: (what) => skipped.push(what),
    });
    expect([document.pageStarts, skipped]).toEqual([[0, 0], ['a.pdf, page 1']]);
  });

  test('says that a scan has no text', () =>
    expect(textOf('a.pdf', pdfOf([]))).rejects.toThrow(/^a.pdf: the PDF has no text/));
});

test('DOCX gives paragraphs and table rows, with tracked changes accepted', async () => {
  const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`;
  const cell = (text) => `<w:tc><w:p>${run(text)}</w:p></w:tc>`;
  const docx = await docxOf(
    `<w:p>${run('Nor')}<w:del>${run('x')}</w:del><w:ins>${run('light &lt;3')}</w:ins></w:p><w:tbl><w:tr>${cell('Founder')}${cell('Ada')}</w:tr></w:tbl>`,
  );
  expect(await textOf('a.docx', docx)).toBe('Norlight <3\n\nFounder | Ada');
});

test.each([
  ['a.pdf', /cannot be read as a PDF/],
  ['a.docx', /cannot be read as a Word document/],
  ['a.xlsx', /Save it as .csv/],
  ['a.png', /not UTF-8 text/],
])('a false or unsupported %s is refused', (name, message) => expect(textOf(name, 'x\0y')).rejects.toThrow(message));
