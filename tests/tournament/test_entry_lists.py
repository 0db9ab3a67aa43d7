import pytest

from referee.documents.text import decode
from referee.tournament.entry_lists import read_entrants
from referee.tournament.errors import TournamentError

NAMES = ["Zoë Müller", "Lee, Ann", "=1+1"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        'Name\nZoë Müller\n"Lee, Ann"\n=1+1',
        "Name\nZoë Müller\nLee, Ann\n=1+1",
        "Players;;\r\nNo;NAME ;Club\r\n1;Zoë\xa0 Müller;York\r\n;;\r\n2;Lee, Ann;\r\n3;'=1+1;Hull\r\nTotal;3;\r\n",
        'sep=,\rclub,player_name\rYork, "Zoë Müller" \rclub,player_name\r,"Lee, Ann"\r,=1+1\r',
        "Spring cup, 2 May\n\nSurname\tFirst name\nMüller\tZoë\nAnn\tLee,\n\t=1+1\n",
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(text, encoding):
    assert read_entrants(decode(text.encode(encoding)), "list.csv") == NAMES


def test_another_heading_and_partners():
    assert read_entrants("Nom;Ville\nZoé;Lyon", "list.csv", column="nom") == ["Zoé"]
    assert read_entrants("Name,Partner\nAnn,Bob\nCy&Dee,", "list.csv", pairs=True) == ["Ann & Bob", "Cy & Dee"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Spring cup\nAnn\nBob", '1:1: No column is headed "Name"'),
        ("Cup\nName\n\n", "2:1: There are no names"),
        ("Name\nAnn\n\nANN", '4:1: "ANN" is on line 2 too'),
        ('Name,Club\n"Ann,York\nBob,Hull', "2:1: This row cannot be read"),
        ("Name,Club\nLee, Ann,York", "2:1: This row has more cells"),
        ("Name\nAnn\x1b[31m", "2:1: A name is"),
        ("Name\n" + "x" * 200_000, "2:1: This row cannot be read"),
    ],
)
def test_a_list_that_could_be_misread_is_refused_at_its_line(text, message):
    with pytest.raises(TournamentError, match=f"list.csv:{message}"):
        read_entrants(text, "list.csv")
