"""Spreadsheets as Excel and LibreOffice lay them out, small enough to bend by hand."""

import io
import zipfile
from xml.sax.saxutils import escape

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = 'xmlns="http://schemas.openxmlformats.org/package/2006/relationships"'


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(**sheets):
    strings = {}

    def cell(address, value):
        if not isinstance(value, str):
            return f'<c r="{address}"><v>{value}</v></c>'
        if not value:
            return f'<c r="{address}" s="1"/>'
        return f'<c r="{address}" t="s"><v>{strings.setdefault(value, len(strings))}</v></c>'

    def row(number, values):
        cells = "".join(cell(f"{chr(65 + at)}{number}", value) for at, value in enumerate(values))
        return f'<row r="{number}">{cells}</row>'

    xml = {
        name: "".join(row(number, values) for number, values in enumerate(rows, 1))
        for name, rows in sheets.items()
    }
    return raw_xlsx(xml, strings)


def raw_xlsx(sheets, strings=()):
    names = "".join(
        f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>' for n, name in enumerate(sheets, 1)
    )
    links = "".join(
        f'<Relationship Id="r{n}" Type="{RELATIONS}/worksheet" Target="worksheets/sheet{n}.xml"/>'
        for n in range(1, len(sheets) + 1)
    )
    shared = "".join(f"<si><t>{escape(string)}</t></si>" for string in strings)
    book = f'<Relationship Id="r1" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    parts = {
        "_rels/.rels": f"<Relationships {PACKAGE}>{book}</Relationships>",
        "xl/workbook.xml": f'<workbook {MAIN} xmlns:r="{RELATIONS}"><sheets>{names}</sheets>'
        "</workbook>",
        "xl/_rels/workbook.xml.rels": f"<Relationships {PACKAGE}>{links}</Relationships>",
        "xl/sharedStrings.xml": f"<sst {MAIN}>{shared}</sst>",
    }
    for n, rows in enumerate(sheets.values(), 1):
        sheet = f"<worksheet {MAIN}><sheetData>{rows}</sheetData></worksheet>"
        parts[f"xl/worksheets/sheet{n}.xml"] = sheet
    return zipped(parts)


def ods_cell(value, repeats=""):
    if value == "":
        return f"<table:table-cell{repeats}/>"
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    return (
        f"<table:table-cell{repeats} office:value-type={kind}>"
        f"<text:p>{escape(str(value))}</text:p></table:table-cell>"
    )


def ods(rows):
    """With the empty cells and rows that LibreOffice repeats up to the edge of the sheet."""
    edge = ods_cell("", ' table:number-columns-repeated="16000"')
    filled = (
        f"<table:table-row>{''.join(map(ods_cell, row))}{edge}</table:table-row>" for row in rows
    )
    rest = f'<table:table-row table:number-rows-repeated="900000">{edge}</table:table-row>'
    return raw_ods("".join(filled) + rest)


def raw_ods(rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Sheet1">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )
