"""Syllables as a school counts them: one for each vowel, so di-ó and te-a too."""

import re
from itertools import accumulate, pairwise

from kockatorony.words.alphabet import VOWELS, Spelling
from kockatorony.words.lexicon import is_writable, look_up
from kockatorony.words.readings import Reading
from kockatorony.words.spelling import SEAM, as_written, join, letters_of, normalise

# Beginnings of compounds whose seam the dictionary lacks, or has wrong. Model-labelled.
_COMPOUNDS = {
    seamed.replace(SEAM, ""): tuple(accumulate(map(len, seamed.split(SEAM)[:-1])))
    for seamed in """
        az|alatt az|az az|előtt az|után az|által az|óta ez|alatt ez|előtt ez|után ez|által ez|úttal
        csak|is csak|ugyan csak|úgy dehogy|is igen|is már|is még|is úgy|is vagy|is leg|alább|is
        leg|alább leg|inkább mind|addig mind|amellett mind|annyi mind|az mind|eddig mind|egy
        mind|emellett mind|err mind|ez mind|inkább mind|örök mind|össze minden|áron minden|esetre
        mint|egy nem|egyszer nem|igen épp|oly épp|úgy szint|úgy egy|előre egy|általá egy|úttal
        egyet|ért rég|óta dél|előtt holnap|után tegnap|előtt fél|év fél|óra két|oldal
        állat|orvos csend|őr egyedül|áll ellen|őr fel|adat fiatal|ember föld|alatti gyógy|szer|tár
        jár|őr jog|erő kereszt|any kereszt|ap kerék|pár|út kis|ember kívül|áll köz|elmúlt
        köz|ismer mély|épít név|elő ön|áll ön|élet rend|ellenes tanács|ad tűz|áll víz|áll
    """.split()  # noqa: SIM905
}
_NUMBER = "két|három|négy|öt|hat|hét|nyolc|kilenc|tíz|húsz|harminc|v[ae]n|száz"
_BEFORE_A_SEAM = re.compile(
    rf"^ugyan|.(?=ország)|(?:{_NUMBER})(?=eze?r(?!ő))"
    r"|(?:tizen|huszon|harminc|(?:negy|öt|het|kilenc)ven|(?:hat|nyolc)van|száz|ezer)(?=egy|öt)"
)
# The dictionary can read a prefix into these, where nobody hears one.
_WITHOUT_A_PREFIX = re.compile("elég|elöl|feled|felejt|felett|felül|fölött|fölül|megint")


def syllables_of(text: str) -> tuple[str, ...]:
    """A syllable takes one consonant from before its vowel, and a long one parts: asz-szony.

    A prefix and the parts of a compound keep their own letters: meg-áll, vas-út.
    """
    word = normalise(text)
    if not is_writable(word):
        return ()
    letters = letters_of(look_up(word).seamed, Spelling.SCHOOL)
    # Kulcscsomó has both digraphs written out.
    written = as_written(letters) if join(letters) == word else list(letters)
    offsets, seams = [0, *accumulate(map(len, written))], _seams(word)
    vowels = [place for place in range(len(letters)) if _is_vowel(letters, place)]
    cuts = [0]
    for one, following in pairwise(vowels):
        between = (it for it in range(one + 1, following + 1) if offsets[it] in seams)
        is_ch = letters[following - 2 : following] == ("c", "h") and _has_foreign_ch(word)
        cuts.append(next(between, max(following - 1 - is_ch, one + 1)))
    pieces = (letters[start:end] for start, end in pairwise([*cuts, len(letters)]))
    return tuple(map(join, pieces))


def _is_vowel(letters: tuple[str, ...], place: int) -> bool:
    """A lone y is one in old names, unless it stands by another: Ady, but Maya."""
    if letters[place] != "y":
        return letters[place] in VOWELS
    return not any(it in VOWELS for it in letters[max(place - 1, 0) : place + 2])


def _has_foreign_ch(word: str) -> bool:
    """It is one sound in me-cha-ni-ka, and two in polc-hoz."""
    stems = (stem for it in look_up(word).readings for stem in (it.stem, *it.other_stems))
    return any("ch" in stem and not stem.startswith("harminc") for stem in stems)


def _seams(word: str) -> set[int]:
    seams = {0, *_dictionary_seams(word), *(it.end() for it in _BEFORE_A_SEAM.finditer(word))}
    for start in sorted(seams):
        for compound, inner in _COMPOUNDS.items():
            if word.startswith(compound, start):
                seams -= set(range(start + 1, start + len(compound)))
                seams |= {start + it for it in inner}
    return seams


def _dictionary_seams(word: str) -> frozenset[int]:
    """Of the plainest reading, and of a verb's prefix in it: el-a-dó, but fe-lül."""
    readings = look_up(word).readings
    if not readings:
        return frozenset()
    plainest = min(readings, key=lambda it: (len(it.other_stems), len(it.prefix)))
    if plainest.is_name or _WITHOUT_A_PREFIX.match(plainest.stem):
        return plainest.seams
    return plainest.seams.union(*(it.seams for it in readings if _is_made_from(plainest, it)))


def _is_made_from(entry: Reading, verb: Reading) -> bool:
    is_prefixed = verb.part_of_speech == "vrb" and bool(verb.prefix) and not verb.other_stems
    return is_prefixed and entry.stem.startswith(verb.prefix + verb.stem[:2])
