//! What a review leads with: one thing to learn if there is one, and what went well.

use keypeg_game::coach::{Review, RowReview, Slip};
use keypeg_game::reasoning::Claim;
use keypeg_rules::Code;
use keypeg_solver::Count;

use super::claims::statement;
use super::purpose;
use super::review::{NEARLY_BEST, advice, has_plain_fault, player_first, whose};
use crate::text::Text;

const MAX_HIGHLIGHTS: usize = 2;
/// A row that settled the code is explained by this many of its holes at most.
const MAX_HOLES_NAMED: usize = 2;

/// There is one at least.
pub fn highlights(review: &Review) -> Vec<Text> {
    let all = [lesson(review), best_move(review), found_at_once(review)];
    let found = Vec::from_iter(all.into_iter().flatten().take(MAX_HIGHLIGHTS));
    if found.is_empty() { vec!["No choice cost enough to speak of.".into()] } else { found }
}

/// The row from which there is something to learn, if any.
pub fn row_to_learn_from(review: &Review) -> Option<usize> {
    review.costliest_row().filter(|&row| review.rows[row].choice() >= NEARLY_BEST)
}

fn lesson(review: &Review) -> Option<Text> {
    let (index, rules) = (row_to_learn_from(review)?, &review.game.rules);
    let (row, name) = (&review.rows[index], Text::row(index));
    let settled = settling_row(review).filter(|_| row.before == Count::Exact(1));
    Some(match (settled, &row.slip) {
        (Some(settled), _) => {
            let known = text!(rules; "The {code} could be known after {}", Text::row(settled));
            match review.rows.get(settled + 1).and_then(|next| next.slip.as_ref()) {
                Some(Slip { claim, rows }) => text!(
                    "{}. {} went against {}, by which {}.",
                    known,
                    Text::row(settled + 1).capitalised(),
                    Text::rows(rows),
                    statement(rules, &[*claim])
                ),
                None => text!("{}{}.", known, how_it_was_settled(review, settled)),
            }
        }
        (_, Some(Slip { claim, rows }))
            if claim.holds_for(&row.best) && !has_plain_fault(row, &review.game) =>
        {
            text!(
                "{} went against a fact that was there to see: by {}, {}.",
                name.capitalised(),
                Text::rows(rows),
                statement(rules, &[*claim])
            )
        }
        _ => text!("The most to gain was in {}. {}", name, advice(row, &review.game)),
    })
}

/// The row after which just one code was left, unless it won.
fn settling_row(review: &Review) -> Option<usize> {
    let settles = |row: &RowReview| row.before != Count::Exact(1) && row.after == Count::Exact(1);
    review.rows.iter().position(settles).filter(|&row| !review.game.wins(row))
}

/// The holes that `row` settled, as a clause, if one or two tell the code from all that were left before.
fn how_it_was_settled(review: &Review, row: usize) -> Option<Text> {
    let mut rivals = review.rows[row].codes.clone();
    let code = *rivals.iter().find(|code| review.game.clues[row].fits(code))?;
    let left_by = |claim: &Claim, rivals: &[Code]| {
        rivals.iter().filter(|rival| claim.holds_for(rival)).count()
    };
    let mut claims = Vec::new();
    while rivals.len() > 1 && claims.len() < MAX_HOLES_NAMED {
        let placings = code.colors().enumerate().map(|(hole, color)| Claim::At(hole, color));
        let claim = placings.min_by_key(|claim| left_by(claim, &rivals))?;
        rivals.retain(|rival| claim.holds_for(rival));
        claims.push(claim);
    }
    Some(text!(", which showed that {}", statement(&review.game.rules, &claims)))
}

fn found_at_once(review: &Review) -> Option<Text> {
    let row = settling_row(review).filter(|&row| review.game.wins(row + 1))?;
    Some(text!(
        review.game.rules; "{} {broke} the {code} as soon as it could be known: after {}{}.",
        player_first(&review.game),
        Text::row(row),
        how_it_was_settled(review, row)
    ))
}

/// Of the best choices, the hardest: the one among the most codes, once the rows had something to say.
fn best_move(review: &Review) -> Option<Text> {
    let rules = &review.game.rules;
    let is_good = |&(_, row): &(usize, &RowReview)| {
        row.is_legal && row.choice() < NEARLY_BEST && row.before.number() > 2
    };
    let merit =
        |&(index, row): &(usize, &RowReview)| (row.is_best(), index > 0, row.before.number());
    let (index, row) = review.rows.iter().enumerate().filter(is_good).max_by_key(merit)?;
    let how = if row.is_best() && row.is_exact {
        "no guess does better"
    } else {
        "hardly any guess does better"
    };
    let daring = (!row.could_win).then_some(", though it could not win");
    let aim = purpose::clause(rules, &row.purpose, ["was sure to tell", "was likely to tell"]);
    let aim =
        aim.filter(|_| row.is_best() && !review.game.wins(index)).map(|aim| text!(" It {}.", aim));
    let whose = whose(&review.game, "Your");
    Some(text!("{} best move was {}: {}{}.{}", whose, Text::row(index), how, daring, aim))
}
