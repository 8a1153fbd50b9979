"""Puzzles, the environment, independent games and the tree's nodes."""

import copy
import dataclasses
import json
import math
import pickle
import random
import warnings
from xml.etree import ElementTree

import pandas
import pytest
from gymnasium.utils.env_checker import check_env

import keypeg

RULES = keypeg.Rules()
SECRETS = RULES.secrets()


def fitting(rows, codes=SECRETS):
    for guess, told in rows:
        codes = [code for code in codes if keypeg.score(code, guess) == told]
    return codes


def test_puzzles_differ_and_have_one_answer():
    made = keypeg.puzzles(RULES, count=20, level=4, seed=1)
    assert made == keypeg.puzzles(RULES, count=20, level=4, seed=1, threads=1)
    assert len({puzzle.id for puzzle in made}) == 20
    for puzzle in made:
        assert keypeg.solve(puzzle.clues, RULES).codes == [puzzle.answer]
        assert puzzle.level == 4 and "Exactly" in puzzle.riddle
    assert list(pandas.DataFrame(made)) == ["id", "level", "clues", "answer", "riddle"]
    assert json.loads(json.dumps(dataclasses.asdict(made[0])))["answer"] == made[0].answer
    with pytest.warns(UserWarning, match="No puzzle of level 10"):
        keypeg.puzzles(keypeg.Rules(pegs=2, colors=2), level=10)
    assert keypeg.puzzles(keypeg.Rules("easy"), level=1)[0].riddle is None


@pytest.mark.parametrize(
    "rules", [RULES, keypeg.Rules("word"), keypeg.Rules("easy", blanks=True, rows="unlimited")]
)
def test_the_environment_passes_gymnasiums_check_without_a_warning(rules):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(keypeg.Env(rules))


def test_the_mask_has_the_codes_that_fit():
    env = keypeg.Env(RULES)
    env.reset(seed=1)
    twin = copy.deepcopy(env)
    board, reward, is_over, _, info = env.step("1122")
    assert list(board[0, :4]) == [1, 1, 2, 2] and (reward, is_over) == (-1, False)
    told = (list(board[0, 4:]).count(2), list(board[0, 4:]).count(1))
    left = [code for code, fits in zip(SECRETS, info["action_mask"], strict=True) if fits]
    assert left == fitting([("1122", told)])
    assert f"Guess 1, 1122: {told[0]} black, {told[1]} white" in env.render()
    assert (twin.step(SECRETS.index("1122"))[0] == board).all()
    while not is_over:
        _, reward, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
    assert info["won"] and info["secret"] in left


def test_an_illegal_guess_uses_up_its_row():
    env = keypeg.Env(keypeg.Rules(rows=6))
    env.reset(seed=1)
    for guess in ["I think 1122", -1, 10**30, None, 1.5, "\ud800"]:
        board, reward, is_over, _, info = env.step(guess)
        assert info["illegal"] and env.observation_space.contains(board)
    assert (reward, is_over, info["won"]) == (-2, True, False)
    assert env.render().count("not legal") == 6


def test_a_random_fitting_code_takes_4_64_guesses():
    draws, left = random.Random(1), []

    def bot(rows):
        left[:] = fitting(rows[-1:], left) if rows else SECRETS
        return draws.choice(left)

    result = keypeg.evaluate(bot, RULES, games=1000, seed=1)
    assert abs(result.average - 4.64) < 2 * result.standard_error < 0.06
    assert (result.won, result.illegal, result.unfinished) == (1000, 0, 0)
    few = keypeg.evaluate(bot, RULES, games=60, seed=2)
    assert few.choice_cost_error < few.standard_error / 2


def test_failures_are_counted_and_end_no_run():
    answers = iter(["1111"] * 10 + ["nonsense"])
    result = keypeg.evaluate(lambda rows: next(answers), RULES, games=2)
    assert [game.result for game in result.games] == ["unfinished", "illegal"]
    assert (result.won, result.illegal, result.choice_cost) == (0, 1, None)
    assert math.isnan(result.average)


def test_choices_add_up_to_the_distance_from_perfect_play():
    rules = keypeg.Rules(pegs=3, colors=5)
    result = keypeg.evaluate(keypeg.tree(rules, "first"), rules)
    assert result.choice_cost == pytest.approx(result.average - keypeg.prove(rules).average)
    large = keypeg.Rules("super")
    assert keypeg.evaluate(keypeg.tree(large, "first"), large, games=1).choice_cost is None


def test_a_tree_is_walked_and_drawn(tmp_path):
    tree = keypeg.tree(RULES, "knuth")

    def total(node):
        return node.secrets + sum(map(total, node.next.values()))

    assert (tree.root.guess, tree.root.next[(1, 0)].guess, total(tree.root)) == (
        "1122",
        "1344",
        5801,
    )
    assert pickle.loads(pickle.dumps(tree.root.next[(1, 0)])).next[(0, 1)].secrets == 44
    tree.save(tmp_path / "top.svg", depth=2)
    assert "256 left" in "".join(ElementTree.parse(tmp_path / "top.svg").getroot().itertext())


def test_a_pickled_environment_plays_on_and_takes_a_list_of_pegs():
    env = keypeg.Env(keypeg.Rules(hard=True))
    env.reset(seed=1)
    env.step("nonsense")
    assert "illegal" not in env.step([1, 1, 2, 2])[4]
    twin = pickle.loads(pickle.dumps(env))
    assert twin.render() == env.render() and (twin.action_masks() == env.action_masks()).all()
    assert "contradicts 1122=" in twin.step("1122")[4]["illegal"]


def test_a_prompt_lists_your_own_words_and_calls_no_guess_free():
    env = keypeg.Env(keypeg.Rules(words=["cat", "dog"], guess_words=["act"]))
    env.reset(seed=1)
    assert "cat, dog." in env.render() and "too: act." in env.render()
    assert "costs no row" not in env.render()


def test_an_illegal_guess_is_explained_and_shown():
    result = keypeg.evaluate(lambda rows: "11", RULES, games=3)
    assert "'11' is not legal" in result.games[0].fault
    assert "3 ended on an illegal guess" in result._repr_html_()


def test_a_tree_from_a_position_refuses_a_secret_that_does_not_fit():
    tree = keypeg.tree(RULES, "knuth", after="1122=1-0")
    assert tree.after == ["1122=1-0"] and tree.play("1333").result == "won"
    with pytest.raises(ValueError, match="5555 does not fit"):
        tree.play("5555")
