import pytest

from kockatorony.classroom.lists.word_list import read_word_list
from kockatorony.words.referee import HouseWords, Referee

LISTS = {
    "syllables": ("asz-szony\nköny-nyű\nhaty-tyú\nösz-sze\n", "asszony könnyű hattyú össze"),
    "two words meet": ("kulcs-cso-mó\njegy-gyű-rű\n", "kulcscsomó jegygyűrű"),
    "other dashes": ("fo–lyó\nlo - csol\ngaly‐lyak\nkor – kór\n", "folyó locsol gallyak kor kór"),
    "headings": (
        "A 3. hét szavai\nj vagy ly?\ngólya, hajó, héj\nHosszú mássalhangzók:\ntoll, meggy\n",
        "gólya hajó héj toll meggy",
    ),
    "bare headings": ("Erdei állatok\nróka\nőz\nj vagy ly\nhajó\n", "róka őz hajó"),
    "labels": ("Hétfő: alma, körte\nKedd: szilva (gyümölcs)\n", "alma körte szilva"),
    "sentences": (
        "gólya – A gólya fészket rak.\nAnya főz, apa olvas.\nhajó\n",
        "gólya hajó",
    ),
    "table": ("Szó;Szótagolva;Mondat\nfüttyös;füty-työs;A rigó füttyös\n", "füttyös"),
    "second column": ("Sorszám\tSzó\tJelentés\n1\teb\tkutya\n2\tkút\tverem\n", "eb kút"),
    "no header": ("kút;Mély a kút.\nút;Hosszú az út.\n", "kút út"),
    "two columns": ("J-s szavak;Ly-os szavak\nhajó;gólya\nhéj;lyuk\n", "hajó gólya héj lyuk"),
    "szó is a word": ("szó, ló, tó\nhó, só.\n", "szó ló tó hó só"),
    "one line": ("Alma körte szilva\n", "alma körte szilva"),
    "names": ("Budapest, Balaton, Duna, Tisza, Mátyás, Bodri\n",) * 2,
    "a name among words": ("kutya\nBodri\nBu-da-pest\n", "kutya Bodri Budapest"),
    "an editor's capitals": ("Alma\nKörte\nRóka\nDuna\n", "alma körte róka Duna"),
    "towns": ("Alma\nKörte\nSzeged\nAdja\nRóka\n", "alma körte Szeged adja róka"),
    "towns and dogs": ("Kati\nBodri\nMorzsa\nSzeged\nMátra\nBakony\n",) * 2,
    "one-word headings": ("Állatok\nróka, őz\n\nIgék\nfut\nugrik\n", "róka őz fut ugrik"),
    "a name over a row": ("Bodri\nkutya, ól\n", "Bodri kutya ól"),
    "days as headings": ("Hétfő\nalma\nKedd\nszilva\n", "alma szilva"),
    "days as words": ("Hétfő\nkedd\nszerda\n", "hétfő kedd szerda"),
    "the week's number": ("5. hét\n1. alma\n2. körte\n", "alma körte"),
    "hét is a word": ("1. hat\n2. hét\n", "hat hét"),
    "sentences after colons": ("gólya: A gólya kelepel.\nhajó: Úszik a hajó.\n", "gólya hajó"),
    "a sentence under a label": ("Feladat: Tanuld meg jól!\nalma\n", "alma"),
    "and the last": ("alma, körte és szilva\n", "alma körte szilva"),
    "sums": ("ad + ja = adja\nkéz + vel = kézzel\ntud+ja\n", "adja kézzel tudja"),
    "as for print": ("Eu-ró-pa\ntűz-oltó\nMá-ria\n", "Európa tűzoltó Mária"),
    "block capitals": ("ALMA\nBUDAPEST\n", "alma Budapest"),
}


@pytest.mark.parametrize(("text", "words"), LISTS.values(), ids=LISTS)
def test_the_listed_words_are_taken_as_spelt(tmp_path, text, words):
    (tmp_path / "week").write_text(text)
    found = read_word_list(tmp_path / "week", Referee())
    assert (list(found.words), found.declined) == (words.replace(",", "").split(), ())


def test_a_word_with_a_hyphen_is_left_out_rather_than_misspelt(tmp_path):
    (tmp_path / "week").write_text("Duna, János-hegy, Margit-sziget, ide-oda\n")
    found = read_word_list(tmp_path / "week", Referee())
    assert (found.words, found.declined) == (("Duna",), ("jános-hegy", "margit-sziget", "ide-oda"))


def test_a_coarse_word_must_be_a_house_word_too(tmp_path):
    (tmp_path / "week").write_text("gólya\nszar\n")
    assert read_word_list(tmp_path / "week", Referee()).declined == ("szar",)
    referee = Referee(HouseWords(accepted=frozenset({"szar"})))
    assert read_word_list(tmp_path / "week", referee).declined == ()
