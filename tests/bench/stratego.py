"""Stratego: each level against a weaker one, and how often two hard players draw."""

from measure import Tally, play_both_sides, play_tournament, report

GAMES = 100


def play(player: str, rival: str, variant: str = "classic") -> Tally:
    return play_both_sides("stratego", player, rival, GAMES, "--variant", variant, "--time", "10")


def report_score(player: str, rival: str, variant: str, target: float) -> None:
    tally = play(player, rival, variant)
    report(f"Stratego, {variant}: {player} against {rival}",
           f"{tally.score:.1%} ({tally})", f"{target:.0%}", tally.score >= target)


def bench() -> None:
    for variant, target in (("classic", 0.65), ("barrage", 0.5)):
        tally = play_tournament("stratego", "level-8", "level-7", 1000, "--variant", variant)
        report(f"Stratego, {variant}: level 8 against level 7", f"{tally.score:.1%} ({tally})", f"{target:.0%}",
               tally.score >= target)
    tally = play("hard", "random")
    report("Stratego, classic: hard against random", str(tally), "98 wins", tally.wins >= 98)
    for variant, target in (("classic", 0.7), ("barrage", 0.5)):
        report_score("hard", "medium", variant, target)
        report_score("medium", "easy", variant, target)
    report_score("easy", "random", "classic", 0.5)
    draws = play("hard", "hard").draws
    report("Stratego, classic: draws between hard players", str(draws), "under 10", draws < 10)
