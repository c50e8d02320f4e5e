import { expect } from "chai";
import * as fc from "fast-check";
import { tidyName } from "../../../host/node/bands/band-name.ts";
import { readNames } from "../../../host/node/bands/reading/read-names.ts";

const EWF = "Earth, Wind & Fire";
const NAMES = ["ABBA", EWF, "U2"];
const PLAIN = NAMES.join("\n");
const records = NAMES.map((name, id) => ({ id, name, genres: ["pop"] }));
const json = JSON.stringify;

function read(text, options, file = "list") {
  return readNames(file, text, options).names.map(tidyName);
}

describe("reading a list of names", () => {
  for (const [form, text] of Object.entries({
    "one name a line": PLAIN,
    "old Mac line ends": NAMES.join("\r"),
    "blank lines and padding": `\n\n ABBA \n\n${EWF}\t\n\nU2\n\n`,
    "a header": `Band name\n${PLAIN}`,
    "a title and a header": `Friday quiz\nArtist\n${PLAIN}`,
    "a title and a gap": `Friday quiz\n\n${PLAIN}`,
    "a title alone": `My favourite bands\n${PLAIN}`,
    comments: `# from the pub\n${PLAIN}`,
    "a Markdown fence": `\`\`\`text\n${PLAIN}\n\`\`\``,
    "leftovers of HTML": "<b>ABBA</b>&nbsp;\nEarth, Wind &amp; Fire\nU2",
    bullets: `- ABBA\n- ${EWF}\n- U2`,
    numbering: `1. ABBA\n2. ${EWF}\n3. U2`,
    "one quoted column": `name\nABBA\n"${EWF}"\nU2`,
    CSV: `id,name,genre\n1,ABBA,pop\n2,"${EWF}",funk\n3,U2,rock`,
    "CSV with an id and no header": `1,ABBA\n2,"${EWF}"\n3,U2`,
    "CSV with a comma left unquoted": `name,year\nABBA,1972\n${EWF},1969\nU2,1976`,
    "CSV with spaces": `id, name\n1, ABBA\n2, "${EWF}"\n3, U2`,
    "CSV with a padded title, empty rows and a total": `Bands,,\n,,\nid,Band,Country\n1,ABBA,SE\n2,"${EWF}",US\n,,\n3,U2,IE\nTotal,3,`,
    "CSV with a note over two lines": `name,notes\nABBA,"a\nb"\n"${EWF}",\nU2,c`,
    "CSV with its header repeated": `id,name\n1,ABBA\nid,name\n2,"${EWF}"\n3,U2`,
    "a playlist": `Name,Artist\nSOS,ABBA\nFantasy,"${EWF}"\nOne,U2`,
    semicolons: `Nr;Künstler;Land\n1;ABBA;SE\n2;${EWF};US\n3;U2;IE`,
    "a header in another language": `Nro;Yhtye\n1;ABBA\n2;${EWF}\n3;U2`,
    "Excel's sep line": `sep=;\nname;year\nABBA;1972\n${EWF};1969\nU2;1976`,
    "TSV with ids": `Q1\tABBA\nQ2\t${EWF}\nQ3\tU2`,
    "TSV with a title": `Friday quiz\nQ1\tABBA\nQ2\t${EWF}\nQ3\tU2`,
    "Wikidata's CSV": `band,bandLabel\nhttp://w.example/Q1,ABBA\nhttp://w.example/Q2,"${EWF}"\nhttp://w.example/Q3,U2`,
    "SPARQL's TSV": `?band\t?name\n${NAMES.map((name) => `<http://w.example/Q1>\t"${name}"@en`).join("\n")}`,
    "a JSON array": json(NAMES),
    "JSON records": json(records),
    "JSON records under a key": json({
      count: 3,
      tags: ["a"],
      artists: records,
    }),
    "JSON records by id": json({ ...records }),
    "JSON names by id": json({ Q1: "ABBA", Q2: EWF, Q3: "U2" }),
    "JSON rows": json([["id", "name"], ...NAMES.entries()]),
    "JSON lines": records.map((record) => json(record)).join("\n"),
    "SPARQL's JSON": json({
      head: { vars: ["name"] },
      results: {
        bindings: NAMES.map((value) => ({ name: { type: "literal", value } })),
      },
    }),
  })) {
    it(`reads ${form}`, () => expect(read(text)).to.deep.equal(NAMES));
  }

  for (const [what, names] of Object.entries({
    "a comma in every name": [
      EWF,
      "Crosby, Stills & Nash",
      "10,000 Maniacs",
      "Tyler, the Creator",
    ],
    "one name with a comma": [EWF],
    "a first name in brackets": ["[spunge]", "ABBA"],
    "a first name like a heading": ["The Band", "ABBA"],
    quotes: ['"Weird Al" Yankovic', 'The "5" Royales'],
    numbers: ["311", "1349", "999"],
  })) {
    it(`keeps lines whole with ${what}`, () =>
      expect(read(names.join("\n"))).to.deep.equal(names));
  }

  it("keeps a stray quote in TSV from swallowing the next rows", () => {
    expect(read('1\t"Kettle\n2\tABBA\n3\tThe "5" Royales')).to.deep.equal([
      '"Kettle',
      "ABBA",
      'The "5" Royales',
    ]);
  });

  it("decodes HTML entities, but none that would break the file's syntax", () => {
    const names = [
      "Mot&ouml;rhead",
      "Don&#8217;t",
      "The &quot;5&quot; Royales",
    ];
    for (const text of [names.join("\n"), json(names)])
      expect(read(text)).to.deep.equal(["Motörhead", "Don’t", names[2]]);
  });

  it("joins a wrapped cell in a spreadsheet of one column", () => {
    const text = 'ABBA\n"Earth, Wind\n& Fire"\nU2';
    expect(read(text, {}, "a.csv")).to.deep.equal(NAMES);
  });

  it("does not take a first row of data for a header", () => {
    const text = "ABBA,Group\nCher,Person\nU2,Group";
    expect(read(text, { column: "1" })).to.deep.equal(["ABBA", "Cher", "U2"]);
  });

  it("takes a column by heading, in any case, or by number", () => {
    const text = "Headliner,Support\nABBA,U2";
    expect(read(text, { column: "support" })).to.deep.equal(["U2"]);
    expect(read("name,city\nABBA,Stockholm", { column: "2" })).to.deep.equal([
      "Stockholm",
    ]);
    expect(
      read(json({ a: ["ABBA"], b: ["U2"] }), { column: "b" }),
    ).to.deep.equal(["U2"]);
  });

  it("asks whether spaced commas in a .csv file part columns", () => {
    const text = "ABBA, Sweden\nU2, Ireland";
    expect(() => read(text, {}, "a.csv")).to.throw(/--whole-lines or --column/);
    expect(read(text, { column: "1" }, "a.csv")).to.deep.equal(["ABBA", "U2"]);
    expect(read(text, { wholeLines: true }, "a.csv")).to.deep.equal(
      text.split("\n"),
    );
  });

  for (const [text, problem, options] of [
    ["", /holds no names/],
    ["id,name\n", /holds no names/],
    ["id,name\n1,\n2,", /unclear which column/],
    [
      'id,name\n1,"Kettle\n2,"Teapot"',
      /quotation mark in .*Kettle.* is never closed/,
    ],
    ["[]", /holds no names/],
    ['["ABBA", "U2"', /not valid JSON/],
    ['[\r\n"<b>ABBA</b>",\r\n"U2"\r\n"Yes"]', /JSON at line 4 /],
    [
      '[\n"The Rolling Stones",\n"U2",\nYes,\n"The Velvet Teapots"]',
      /JSON at line 4 /,
    ],
    ['{"name":"ABBA"}\n\n{"name":"U2"}\n{"name":}', /JSON at line 4 /],
    ['sep=,\nid,name\n1,"A\nB"\n2,Kettle,Teapot', /row 3, at line 5, /],
    ['id,name\n1,"A\nB"\n2,"Kettle', /row 3, at line 4, is never closed/],
    ["<!DOCTYPE html><p>ABBA", /web page/],
    ["band,artist\nQueen,Freddie Mercury", /unclear which column/],
    ["id,name\n1,Kettle,Teapot", /row 2 .* more than 2 columns/],
    [
      "id,name\n1,ABBA",
      /no names in a column "title"; its columns are 1 \("id"\), 2 \("name"\)/,
      { column: "title" },
    ],
  ]) {
    it(`refuses ${json(text)} with the cause`, () =>
      expect(() => read(text, options)).to.throw(problem));
  }

  it("keeps to the limit on lines however they are read", () => {
    for (const options of [{}, { wholeLines: true }])
      expect(() => read("a\n".repeat(2_000_001), options)).to.throw(
        /limit of 2,000,000 lines/,
      );
  });

  it("takes a line separator in a JSON string for part of it", () => {
    expect(read('["ABBA", "U\u20282"]')).to.have.length(2);
  });

  it("gives names or one clear line for any text", async () => {
    const piece = fc.constantFrom(
      ...'",;\t\n []{}:#1',
      "name",
      "ABBA",
      "null",
      "\r",
      "sep=",
    );
    await fc.assert(
      fc.property(
        fc.string({ unit: piece, maxLength: 30, size: "max" }),
        (text) => {
          try {
            read(text);
          } catch (error) {
            expect(error.message).to.match(/^Cannot import list: .+\.$/);
          }
        },
      ),
      { seed: 4, numRuns: 2000 },
    );
  });
});
