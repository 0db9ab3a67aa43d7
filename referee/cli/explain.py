"""`referee explain`."""

import argparse

from referee.authoring.sheet.clauses import differences, rule_sheet
from referee.authoring.sheet.layout import as_markdown, as_plain_text
from referee.cli.problems import printable
from referee.cli.shared import add_folders, add_options, catalogue_of, options_of


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("variant", metavar="VARIANT", help="a variant's name, or a file")
    parser.add_argument("--against", metavar="OTHER", help="show only how it differs from this variant")
    parser.add_argument("--markdown", action="store_true", help="write Markdown in place of plain text")
    add_options(parser)
    add_folders(parser)


def run(arguments: argparse.Namespace) -> int:
    catalogue = catalogue_of(arguments)
    sheet = rule_sheet(catalogue.files(catalogue.locate(arguments.variant)), options_of(arguments))
    if arguments.against:
        sheet = differences(sheet, rule_sheet(catalogue.files(catalogue.locate(arguments.against))))
    print(printable(as_markdown(sheet) if arguments.markdown else as_plain_text(sheet)))
    return 0
