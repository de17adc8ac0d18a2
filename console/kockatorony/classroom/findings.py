"""Progress in sentences that a teacher can act on."""

from collections.abc import Sequence
from datetime import date, timedelta

from kockatorony.classroom.attempts import SLIP_COLUMNS, Slip, SlipKind
from kockatorony.classroom.mastery import JUDGED
from kockatorony.classroom.period import ALWAYS, Period
from kockatorony.classroom.progress import Attainment, ClassProgress
from kockatorony.classroom.school import Pupil
from kockatorony.classroom.skills import Skill
from kockatorony.system.errors import in_words
from kockatorony.system.language import N_, _, current_language
from kockatorony.ui.art.picture_names import picture_name

SLIP_NAMES = {
    SlipKind.VOWEL_LENGTH: N_("Long or short vowel"),
    SlipKind.J_OR_LY: N_("j or ly"),
    SlipKind.DOUBLING: N_("Doubled consonant"),
    SlipKind.NO_DIE: N_("Letter with no die"),
    SlipKind.OTHER_VOWEL: N_("Another vowel"),
    SlipKind.UNKNOWN_WORD: N_("Unknown word"),
    SlipKind.VOICING: N_("Voiced or voiceless"),
    SlipKind.ASSIMILATION: N_("Written by ear"),
    SlipKind.LOOK_ALIKE: N_("Look-alike letters"),
    SlipKind.MISSING: N_("Missing letter"),
    SlipKind.EXTRA: N_("Extra letter"),
    SlipKind.ORDER: N_("Order of letters"),
    SlipKind.CAPITAL: N_("Capital letter"),
    SlipKind.OTHER_LETTER: N_("Another letter"),
    SlipKind.SOUND_PLACE: N_("A sound's place"),
    SlipKind.MISREAD: N_("Misread"),
    SlipKind.SYLLABLES: N_("Syllables"),
    SlipKind.ALPHABETICAL_ORDER: N_("Alphabetical order"),
}
COLUMN_NAMES = {kind: SLIP_NAMES[kind] for kind in SLIP_COLUMNS} | {
    SlipKind.UNKNOWN_WORD: N_("Other slips")
}

SLIPS_TO_PRACTISE = 2
ABSENT_DAYS = 14
MOST_NAMED = 4
MOST_WEAKNESSES = 3


def findings(progress: Attainment) -> list[str]:
    """Of one pupil."""
    lines = []
    for skill in progress.weaknesses[:MOST_WEAKNESSES]:
        right, tries = progress.accuracy(skill, JUDGED)
        text = _("Weakness: {skill} ({right} right of the last {tries})")
        lines.append(text.format(skill=_skill_name(skill), right=right, tries=tries))
    if mix_ups := written_mix_ups(progress):
        lines.append(_("Mixes up: {pairs}").format(pairs=mix_ups))
    return lines + _slip_findings(progress)


def written_mix_ups(progress: Attainment, most: int = MOST_NAMED) -> str:
    """`j–ly (4×), b–d (2×)`"""
    pairs = progress.recent.mix_ups[:most]
    return ", ".join(f"{one}–{other} ({count}×)" for (one, other), count in pairs)


def _skill_name(skill: Skill) -> str:
    return in_words(skill.phrase).lower()


def _slip_findings(progress: Attainment) -> list[str]:
    if not progress.attempts:
        return [_("Nothing has been played yet.")]
    recent = progress.recent
    lines = [
        _("To practise: {slip} ({count}×), such as {examples}").format(
            slip=_(SLIP_NAMES[kind]).lower(),
            count=recent.slip_kinds[kind],
            examples=", ".join(example(*it) for it in recent.commonest(kind, 3)),
        )
        for kind in _to_practise(recent)
    ]
    if recent.avoided:
        letters = ", ".join(recent.avoided[:6])
        lines.append(_("Often rolled, seldom used: {letters}").format(letters=letters))
    lines = lines or [_("No slips lately.")]
    if recent.words_helped or recent.words_skipped:
        text = _("Words filled in by hints: {helped}. Words skipped: {skipped}.")
        lines.append(text.format(helped=recent.words_helped, skipped=recent.words_skipped))
    return lines


def class_findings(progress: ClassProgress, today: date) -> list[str]:
    if progress.period != ALWAYS and not progress.together.attempts:
        return [_("Nothing was played in this period.")]
    lines = _slip_findings(progress.together)
    for kind in _to_practise(progress.together.recent)[:1]:
        slips = {pupil: it.recent.slip_kinds[kind] for pupil, it in progress.pupils.items()}
        most = sorted((it for it in slips if slips[it]), key=lambda it: -slips[it])[:MOST_NAMED]
        names = _named(most, progress)
        lines.insert(1, _("Most often by: {names}").format(names=names))
    lines[:0] = _class_weaknesses(progress)
    since = today - timedelta(days=ABSENT_DAYS) if today <= progress.period.last else date.min
    if absent := [p for p, it in progress.pupils.items() if it.last_day and it.last_day <= since]:
        lines.append(_("Not played for two weeks: {names}").format(names=_named(absent, progress)))
    new = [pupil for pupil, it in progress.pupils.items() if not it.attempts]
    if new and progress.together.attempts:
        whole = progress.period == ALWAYS
        text = _("Not played yet: {names}") if whole else _("Not played in this period: {names}")
        lines.append(text.format(names=_named(new, progress)))
    return lines


def _class_weaknesses(progress: ClassProgress) -> list[str]:
    """The commonest with their pupils' names, and the others with their number."""
    weak = [(_skill_name(skill), pupils) for skill, pupils in progress.weak_pupils.items()]
    lines = [
        _("Weakness: {skill} – {names}").format(skill=skill, names=_named(pupils, progress))
        for skill, pupils in weak[:MOST_WEAKNESSES]
    ]
    if others := ", ".join(f"{skill} ({len(pupils)})" for skill, pupils in weak[MOST_WEAKNESSES:]):
        lines.append(_("Other weaknesses: {skills}").format(skills=others))
    return lines


def example(written: str, slip: Slip) -> str:
    """`foljó (folyó)`; `labda (b)` for a letter with no die, or a sound that wasn't found.

    Of words to put in order, the first two that changed places: `hajó–héj`.
    """
    if slip.kind is SlipKind.ALPHABETICAL_ORDER:
        pairs = zip(slip.meant.split(", "), written.split(", "), strict=False)
        return next((f"{due}–{put}" for due, put in pairs if due != put), written)
    right = slip.letter if slip.kind is SlipKind.SOUND_PLACE else slip.meant or slip.letter
    return f"{written} ({right})" if right else written


def _to_practise(recent: Attainment) -> list[SlipKind]:
    """Spelling comes first: a missing die or a made-up word says less about what to teach."""
    kinds = [kind for kind, _count in recent.slip_kinds.most_common()]
    kinds.sort(key=lambda kind: kind in (SlipKind.NO_DIE, SlipKind.UNKNOWN_WORD))
    return kinds[:SLIPS_TO_PRACTISE]


def name_and_picture(pupil: Pupil) -> str:
    return f"{pupil.name} ({picture_name(pupil.picture).lower()})"


def _named(pupils: Sequence[Pupil], progress: ClassProgress) -> str:
    every = [name_and_picture(it) if it in progress.namesakes else it.name for it in pupils]
    more = len(every) - MOST_NAMED
    return ", ".join(every[:MOST_NAMED]) + (f" (+{more})" if more > 0 else "")


def figures(progress: Attainment) -> dict[str, str]:
    length, share = progress.mean_length, progress.share_right
    return {
        _("Words made"): str(len(progress.made)),
        _("Different words"): str(progress.different_words),
        _("Mean length"): f"{length:.1f}".replace(".", _decimal_mark()) if length else "–",
        _("Right tries"): "–" if share is None else f"{share:.0%}",
        _("Slips"): str(len(progress.slips)),
    }


def written_date(day: date) -> str:
    return _("{day}/{month}/{year}").format(day=day.day, month=day.month, year=day.year)


def written_period(period: Period) -> str:
    """An open end is an ellipsis, and a single day is written once."""
    ends = dict.fromkeys((period.first, period.last))
    return " – ".join("…" if it in (date.min, date.max) else written_date(it) for it in ends)


def _decimal_mark() -> str:
    return "," if current_language() == "hu" else "."
