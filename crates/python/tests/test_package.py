"""Rules, clues, trees and bots, against published figures."""

import copy
import doctest
import math
import multiprocessing
import pickle
import signal
import subprocess
import sys

import pandas
import pytest

import keypeg
from keypeg import Rules

CLASSIC = Rules()
WORDS = ["cake", "lake", "make", "kale", "leak", "milk"]
VARIANTS = [
    Rules(pegs=3, colors=4, scoring=scoring, words=None) for scoring in ("black", "total", "places")
] + [Rules(words=WORDS, guess_words=["clam"], scoring=scoring) for scoring in ("classic", "total")]


def first_that_fits(rules):
    def bot(rows):
        fits = (
            code
            for code in rules.secrets()
            if all(keypeg.score(code, guess, rules) == feedback for guess, feedback in rows)
        )
        return next(fits)

    return bot


def test_the_example_in_the_docstring():
    assert doctest.testmod(keypeg) == (0, 5)


def test_rules_take_the_flags_names():
    rules = Rules(preset="super", repeats=False, rows="unlimited", hard=True)
    assert (rules.pegs, rules.colors, rules.rows, rules.secret_count) == (5, 8, None, 6720)
    assert Rules("classic") == CLASSIC == Rules(pegs=4, colors=6)
    assert Rules(pegs=1, symbols=["red", "pink"]).secrets() == ["red", "pink"]
    with pytest.raises(AttributeError):
        rules.pegs = 3


def test_words_come_from_a_file_as_people_save_it(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("\r\n".join(WORDS).upper(), encoding="utf-16")
    assert Rules(words=path) == Rules(words=str(path)) == Rules(words=WORDS)
    with pytest.raises(FileNotFoundError, match=r"missing\.txt"):
        Rules(words=tmp_path / "missing.txt")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Rules(pegs=99), "1 to 16 pegs"),
        (lambda: Rules(colors=-1), "whole number"),
        (lambda: Rules("nope"), "classic"),
        (lambda: Rules(words=["cake", "cakes", "lake"]), "'cakes' has 5 letters"),
        (lambda: Rules(pegs=12, colors=12).secrets(), "limited to"),
        (lambda: keypeg.score("1237", "1122", CLASSIC), "'7' is not in this game"),
        (lambda: keypeg.solve(["1122=3-2"]), "more key pegs than holes"),
        (lambda: keypeg.solve([], effort=0), "effort"),
        (lambda: keypeg.review(["1122=0-0", "1111=1-0"]), "No secret fits"),
        (lambda: keypeg.tree(CLASSIC, "best"), "knuth"),
        (lambda: keypeg.tree(CLASSIC, "knuth", max_depth=4), "depth"),
        (lambda: keypeg.tree(CLASSIC, lambda sizes: math.nan), "NaN"),
        (lambda: keypeg.tree(Rules(pegs=12), "knuth"), "limited to"),
        (lambda: keypeg.prove(CLASSIC, max_depth=4), "No strategy"),
    ],
)
def test_bad_input_raises_keypegs_message(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_feedback_has_a_plain_form_under_each_scoring():
    feedback = keypeg.score([1, 2, 3, 4], 1122)
    assert (feedback, feedback.black, feedback.white) == ((1, 1), 1, 1)
    replies = [
        keypeg.score("1234", "1122", Rules(scoring=name)) for name in ("black", "total", "places")
    ]
    assert replies == [1, 2, "B.W."]
    jotto = Rules("jotto")
    assert [keypeg.score("least", guess, jotto) for guess in ("stale", "least")] == [5, "win"]


def test_clues_are_solved_and_repaired():
    assert keypeg.solve("682=1-0\n614=0-1\n206=0-2").codes == ["042"]
    assert keypeg.solve([("1122", (1, 0)), ("1344", (0, 1)), "3526=1-2"], CLASSIC).guess == "4562"
    wrong = keypeg.solve(["1122=1-0", "1344=0-1", "3526=2-1", "1462=1-1", "3662=3-0"])
    assert (wrong.count, wrong.guess, wrong.repairs[0]) == (0, None, (3, (1, 2), 1))
    with pytest.warns(UserWarning, match="left out"):
        assert keypeg.solve("My board\n1122=1-?").clues == [("1122", (1, None))]


def test_a_review_adds_up():
    review = keypeg.review(["4535=2-0", "1555=0-1", "1631=1-1", "4132=3-0", "4134=4-0"])
    assert review.par + review.choices - review.luck == pytest.approx(5)
    assert list(pandas.DataFrame(review.rows).after) == [105, 9, 3, 2, 1]


def test_trees_have_the_published_totals():
    trees = [keypeg.tree(CLASSIC, name) for name in ("knuth", "parts", "optimal")]
    table = pandas.DataFrame(trees)
    assert (list(table.total), list(table.proven)) == ([5801, 5668, 5625], [False, False, True])
    assert keypeg.tree(CLASSIC, max_depth="least").total == 5626


def test_a_rating_of_ones_own_matches_the_built_in_one():
    assert keypeg.tree(CLASSIC, max).total == 5801
    assert keypeg.tree(CLASSIC, lambda sizes: -len(sizes) / 3).total == 5668
    with pytest.raises(ZeroDivisionError):
        keypeg.tree(CLASSIC, lambda sizes: 1 / 0)


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_a_bot_does_as_the_tree_of_its_strategy_does(rules):
    tree = keypeg.tree(rules, "first")
    for bot in (first_that_fits(rules), tree):
        assert keypeg.evaluate(bot, rules).histogram == tree.histogram
    solver = keypeg.evaluate(lambda rows: keypeg.solve(rows, rules).guess, rules)
    assert solver.total == keypeg.prove(rules).total


def test_a_bot_is_asked_once_for_each_position():
    knuth, asked = keypeg.tree(CLASSIC, "knuth"), []
    result = keypeg.evaluate(lambda rows: asked.append(tuple(rows)) or knuth(rows), CLASSIC)
    assert len(asked) == len(set(asked))
    assert result.total == pandas.DataFrame(result.games).guesses.sum() == 5801


def test_a_sample_depends_on_its_seed_alone():
    bot = keypeg.tree(CLASSIC, "knuth")
    samples = [keypeg.evaluate(bot, CLASSIC, sample=50, seed=seed).games for seed in (1, 1, 2)]
    assert samples[0] == samples[1] != samples[2]
    assert len({game.secret for game in samples[0]}) == 50


@pytest.mark.parametrize(
    ("rules", "second_guess", "cause", "rows"),
    [
        (CLASSIC, lambda: 1 / 0, "raised ZeroDivisionError", 1),
        (CLASSIC, lambda: "1127", "'7' is not in this game", 1),
        (CLASSIC, lambda: None, "not legal", 1),
        (Rules(hard=True), lambda: "1122", "contradicts row 1", 1),
        (CLASSIC, lambda: "1122", "not won in 200", 200),
    ],
)
def test_a_bots_failure_comes_with_its_rows(rules, second_guess, cause, rows):
    with pytest.raises(keypeg.BotError, match=f"After 1122=.*{cause}") as failure:
        keypeg.evaluate(lambda rows: second_guess() if rows else "1122", rules)
    assert len(pickle.loads(pickle.dumps(failure.value)).rows) == rows


def test_everything_is_pickled_and_copied(tmp_path):
    rules = VARIANTS[-1]
    tree = keypeg.tree(rules, "knuth")
    game = tree.play("milk")
    results = [rules, tree, game, keypeg.evaluate(tree, rules)]
    results += [ask(game.rows, rules) for ask in (keypeg.solve, keypeg.review)]
    assert pickle.loads(pickle.dumps(results)) == copy.deepcopy(results) == results
    tree.save(tmp_path / "tree.json")
    for twin in (keypeg.Tree.load(tmp_path / "tree.json"), copy.deepcopy(tree)):
        assert twin.play("milk") == game


def test_text_stays_text_in_a_notebook():
    tree = keypeg.tree(Rules(pegs=1, symbols=["<i>", "&b"]), "first")
    game = tree.play("&b")
    for shown in (
        game,
        keypeg.solve(game.rows[:1], tree.rules),
        keypeg.review(game.rows, tree.rules),
    ):
        assert "&lt;i&gt;" in shown._repr_html_() and "<i>" not in shown._repr_html_()
    assert "<td>2</td><td>1</td>" in tree._repr_html_()


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_can_use_threads_too():
    keypeg.tree(CLASSIC, "knuth")
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(keypeg.tree, (CLASSIC, "knuth")).get(60).total == 5801


def test_long_work_shows_progress_frees_the_gil_and_stops_on_ctrl_c():
    script = """if True:
        import keypeg, threading
        threading.Timer(0.5, lambda: print("another thread ran", flush=True)).start()
        keypeg.tree(keypeg.Rules("super"), progress=True)
    """
    pipes = dict(stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as child:
        assert child.stdout.readline() == "another thread ran\n"
        assert any("The least total is" in line for line in child.stderr)
        child.send_signal(signal.SIGINT)
        assert "KeyboardInterrupt" in child.stderr.read()


def test_save_loses_nothing_unless_it_is_forced(tmp_path):
    rules, notes, best = keypeg.Rules(), tmp_path / "notes.txt", tmp_path / "best.json"
    proven, stopped = keypeg.prove(rules), keypeg.prove(keypeg.Rules(pegs=5), time_limit=0)
    notes.write_text("cake lake make")
    with pytest.raises(FileExistsError, match="force=True"):
        proven.save(notes)
    assert notes.read_text() == "cake lake make"
    proven.save(notes, force=True)
    assert notes.read_text().startswith("A strategy")

    proven.save(best)
    better = keypeg.tree(stopped.rules, "lookahead")
    better.save(best)
    with pytest.raises(FileExistsError, match="better strategy"):
        stopped.save(best)
    assert keypeg.Tree.load(best).total == better.total < stopped.total


def test_a_tree_and_a_proof_from_a_position(tmp_path):
    rules = keypeg.Rules()
    tree = keypeg.tree(rules, after="4535=2-0")
    assert tree.total == keypeg.prove(rules, after=[("4535", (2, 0))]).total == 340
    tree.save(tmp_path / "part.json")
    assert keypeg.Tree.load(tmp_path / "part.json").total == 340


def test_two_readings_are_refused_until_one_is_chosen():
    with pytest.raises(ValueError, match="gyb"):
        keypeg.solve("mouse bbbbb")
    solution = keypeg.solve("mouse bbbbb", notation="gyb")
    assert 1 < solution.common < solution.count
