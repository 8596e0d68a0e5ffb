use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{Board, Game, Position, Rules, Side};

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn position_of(columns: &[&str]) -> Position {
    let rules = Rules::new(columns[0].parse().unwrap()).with_capture(columns[1].parse().unwrap());
    Position::parse(rules.with_target(columns[2].parse().unwrap()).unwrap(), columns[3]).unwrap()
}

fn count_sequences(position: &Position, depth: usize) -> usize {
    let moves = position.legal_moves();
    if depth == 1 {
        return moves.len();
    }
    moves.iter().map(|played| count_sequences(&position.play(played).unwrap(), depth - 1)).sum()
}

#[test]
fn move_counts_match_the_reference() {
    for row in rows(include_str!("data/perft.tsv")) {
        let position = position_of(&row);
        for (depth, expected) in (1..).zip(row[4].split(' ')) {
            assert_eq!(count_sequences(&position, depth).to_string(), expected, "{position:?} depth {depth}");
        }
    }
}

#[test]
fn moves_and_results_match_the_reference() {
    for row in rows(include_str!("data/moves.tsv")) {
        let game = Game::from_position(position_of(&row[1..]));
        let mut moves: Vec<String> = game.legal_moves().iter().map(ToString::to_string).collect();
        moves.sort();
        assert_eq!(moves.join(" "), row[6], "{}", row[0]);
        let result = game.outcome().map_or("none", |outcome| match outcome.winner {
            Some(Side::White) => "p1win",
            Some(Side::Black) => "p2win",
            None => "draw",
        });
        assert_eq!(result, row[5], "{}", row[0]);
    }
}

#[test]
fn boards_have_their_points_neighbours_and_leaps() {
    let sizes = [
        (Board::Square, 25, 56, 80),
        (Board::TwoTriangles, 37, 76, 112),
        (Board::FourTriangles, 49, 96, 144),
        (Board::Hourglass, 19, 30, 42),
        (Board::Circles, 19, 36, 66),
    ];
    for (board, points, pairs, leaps) in sizes {
        assert_eq!(board.points().len(), points);
        assert_eq!(board.points().iter().map(|point| board.neighbours(point).len()).sum::<u32>(), 2 * pairs);
        let on_lines = board.lines().map(|line| line.len() - 2);
        assert_eq!(2 * on_lines.chain(board.rings().map(|ring| ring.len())).sum::<usize>(), leaps);
    }
}

#[test]
fn merging_routes_keeps_every_outcome_of_a_crowded_position() {
    let position =
        position_of(&["sholo-guti", "compulsory", "0", "3/2b/1b1b1/bbbbb/1bwb1/bbbbb/3b1/3/3 w 0 -"]);
    let outcomes: std::collections::HashSet<Position> =
        position.legal_moves().iter().map(|route| position.play(route).unwrap()).collect();
    assert_eq!(position.distinct_moves().len(), outcomes.len());
    assert!(outcomes.len() < 49_787 / 10);
}
