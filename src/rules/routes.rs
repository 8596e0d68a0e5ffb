//! A position's moves as people write them, route by route.

use std::collections::HashSet;

use super::generator::{Chain, Visitor};
use super::layout::{Layout, with_layout};
use super::node::{Node, SearchMove};
use super::{CaptureRule, Move, Point, PointSet, Position};

/// Writes down each move that the generator finds, with its landings.
struct Routes<'a> {
    /// Asked at the start of a chain and after each leap, and may cut that route off.
    follows: &'a mut dyn FnMut(Chain) -> bool,
    is_huff_due: bool,
    /// The points of the chain that was entered last, from its start.
    points: [Point; 64],
    moves: Vec<(Move, SearchMove)>,
}

impl Visitor for Routes<'_> {
    fn enter<L: Layout>(&mut self, chain: Chain) -> bool {
        self.points[usize::from(chain.leaps)] = Point::from_index(chain.at);
        (self.follows)(chain)
    }

    fn found(&mut self, action: SearchMove) {
        let [from, to] = [action.from, action.to].map(|bit| Point::from_index(bit.into()));
        let played = match usize::from(action.taken_count) {
            0 => Move::Step { from, to },
            _ if self.is_huff_due => Move::Huff(from),
            leaps => Move::Chain { from, landings: self.points[1..=leaps].to_vec() },
        };
        self.moves.push((played, action));
    }
}

/// Passes on what the generator finds, without routes.
struct Actions<'a>(&'a mut dyn FnMut(Chain) -> bool, &'a mut dyn FnMut(SearchMove));

impl Visitor for Actions<'_> {
    fn enter<L: Layout>(&mut self, chain: Chain) -> bool {
        self.0(chain)
    }

    fn found(&mut self, action: SearchMove) {
        self.1(action);
    }
}

impl Position {
    /// Where the mover's piece on `from` could step, were no capture forced.
    pub(crate) fn steps_from(&self, from: Point) -> PointSet {
        fn steps<L: Layout>(position: &Position, from: Point) -> u64 {
            let mut found = 0;
            Node::from(position).for_each_step::<L>(1 << from.index(), |_, to| found |= 1 << to);
            found
        }
        PointSet::from_bits(with_layout!(self.rules.variant(), steps(self, from)))
    }

    /// The single leaps open to the mover's piece on `from`, each as (the piece taken, the landing).
    pub(crate) fn leaps_from(&self, from: Point) -> impl Iterator<Item = (Point, Point)> + use<> {
        let (geometry, king) = (self.rules.board().geometry(), self.kings.contains(from));
        let (foe, vacant) = (self.pieces(!self.turn).bits(), self.vacant().bits());
        // A king on a ring can reach a landing from both ways round, but no piece has more leaps than this.
        let (mut leaps, mut count) = ([(from, from); 64], 0);
        geometry.for_each_leap(from.index(), king, foe, vacant, |over, to| {
            leaps[count] = (Point::from_index(over), Point::from_index(to));
            count += 1;
        });
        leaps.into_iter().take(count)
    }

    pub(super) fn can_leap_from(&self, from: Point) -> bool {
        self.leaps_from(from).next().is_some()
    }

    /// The mover's pieces that have a leap.
    pub(crate) fn capturers(&self) -> PointSet {
        fn capturers<L: Layout>(position: &Position) -> u64 {
            Node::from(position).capturers::<L>()
        }
        PointSet::from_bits(with_layout!(self.rules.variant(), capturers(self)))
    }

    /// Whether the rules leave the mover no choice but to capture.
    pub(crate) fn must_capture(&self) -> bool {
        !self.rules.capture().may_decline() && !self.capturers().is_empty()
    }

    /// The points that a legal move starts from: the mover's pieces, or those at fault when a huff is due.
    pub(crate) fn origins(&self) -> PointSet {
        fn movers<L: Layout>(node: &Node, rule: CaptureRule) -> u64 {
            let capturers = node.capturers::<L>();
            if node.may_step(rule, capturers) { capturers | node.steppers::<L>() } else { capturers }
        }
        if self.beaten_side().is_some() {
            PointSet::EMPTY
        } else if !self.at_fault.is_empty() {
            self.at_fault
        } else {
            PointSet::from_bits(with_layout!(
                self.rules.variant(),
                movers(&self.into(), self.rules.capture())
            ))
        }
    }

    /// Every legal move, route by route; none once a side has lost its Target. Stalls are a matter for
    /// [`Game`](super::Game).
    ///
    /// A crowded position can have hundreds of thousands of routes.
    ///
    /// ```
    /// use sixteen_soldiers::rules::{CaptureRule, Position, Rules, Variant};
    ///
    /// let text = "4b/5/1b3/b4/w4 w 0 -";
    /// let rules = Rules::new(Variant::Alquerque);
    /// assert_eq!(Position::parse(rules, text)?.legal_moves(), ["c3xc5xe5".parse()?]);
    /// // Optional captures add the shorter chain and two steps.
    /// let free = Position::parse(rules.with_capture(CaptureRule::Optional), text)?;
    /// assert_eq!(free.legal_moves().len(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> Vec<Move> {
        self.routes(&mut |_| true).into_iter().map(|(played, _)| played).collect()
    }

    /// One legal move for each position that can follow, with that position. Captures come first.
    pub(crate) fn distinct_moves(&self) -> Vec<(Move, Position)> {
        let (mut midway, mut reached) = (HashSet::new(), HashSet::new());
        let routes =
            self.routes(&mut |chain| chain.leaps < 2 || midway.insert((chain.from, chain.at, chain.taken)));
        let moves = routes.into_iter().map(|(played, action)| (played, self.after(&action)));
        moves.filter(|(played, after)| played.captures() == 0 || reached.insert(*after)).collect()
    }

    /// A move that carries out `action`, if it is one of this position's.
    pub(crate) fn route_of(&self, action: &SearchMove) -> Option<Move> {
        let mut midway = HashSet::new();
        let routes = self.routes(&mut |chain| {
            let is_on_the_way = chain.from == usize::from(action.from) && chain.taken & !action.taken == 0;
            is_on_the_way && (chain.leaps < 2 || midway.insert((chain.at, chain.taken)))
        });
        let ends = |action: &SearchMove| (action.from, action.to, action.taken);
        routes.into_iter().find(|(_, found)| ends(found) == ends(action)).map(|(played, _)| played)
    }

    /// Calls `found` with each huff, or each chain that `follows` does not cut off.
    pub(crate) fn for_each_capture(
        &self,
        follows: &mut dyn FnMut(Chain) -> bool,
        found: &mut dyn FnMut(SearchMove),
    ) {
        fn visit<L: Layout>(node: &Node, rule: CaptureRule, actions: &mut Actions) {
            node.visit_captures::<L>(rule, node.capturers::<L>(), actions);
        }
        with_layout!(
            self.rules.variant(),
            visit(&self.into(), self.rules.capture(), &mut Actions(follows, found))
        );
    }

    /// The captures piece by piece, and then the steps likewise.
    pub(super) fn routes(&self, follows: &mut dyn FnMut(Chain) -> bool) -> Vec<(Move, SearchMove)> {
        fn visit<L: Layout>(node: &Node, rule: CaptureRule, routes: &mut Routes) {
            node.visit_moves::<L>(rule, node.capturers::<L>(), routes);
        }
        let (is_huff_due, points) = (!self.at_fault.is_empty(), [Point::from_index(0); 64]);
        let mut routes = Routes { follows, is_huff_due, points, moves: Vec::with_capacity(16) };
        if self.beaten_side().is_none() {
            with_layout!(self.rules.variant(), visit(&self.into(), self.rules.capture(), &mut routes));
        }
        let captures = routes.moves.partition_point(|(_, action)| action.taken != 0);
        routes.moves[captures..].sort_unstable_by_key(|(_, step)| (step.from, step.to));
        routes.moves
    }
}
