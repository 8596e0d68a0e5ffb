use serde::Deserialize;

/// What an exercise asks. The lesson file names these in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prompt {
    StepAlongLine,
    StepToMark,
    StepBack,
    LeapOver,
    LeapAnyWay,
    FindLeap,
    LeapAgain,
    ChainTurns,
    LongestChain,
    MustLeap,
    TheyMustLeap,
    LeapOrBeHuffed,
    HuffIt,
    FinishChain,
    RunAway,
    StepSafely,
    StandBehind,
    SaveBoth,
    SafeLeap,
    ThreatenTwo,
    GiveOneTakeTwo,
    GiveToGetMore,
    GiveTwoTakeThree,
    EdgeIsSafe,
    CornerIsSafe,
    LeapIntoTriangle,
    TrapIt,
    TradeWhenAhead,
    LeaveNoMove,
    CatchTheLast,
    MayDecline,
    MayStop,
    SideTriangles,
    SmallBoard,
    CrownIt,
    KingLeapsFar,
    BestLeap,
    OnlySafeMove,
    WinGame,
    /// End this many stones better off.
    #[serde(skip)]
    WinStones(u32),
    /// The exercise is under way.
    #[serde(skip)]
    KeepGoing,
}
