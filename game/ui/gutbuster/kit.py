from game.ui.games import Kit, on_demand

KIT = Kit(
    setup=on_demand("gutbuster.setup", "DiceSetup"),
    rules=on_demand("gutbuster.rules_page", "DiceRules"),
    table=on_demand("gutbuster.table", "DiceTable"),
    result=on_demand("gutbuster.result", "DiceResult"),
    replay=on_demand("gutbuster.review", "DiceReview"),
)
