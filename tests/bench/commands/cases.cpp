#include "tests/bench/commands/cases.hpp"

namespace arguarena::bench {

const std::vector<Case>& cases() {
  constexpr std::string_view shapes =
      "small-world-120-6 chain-1e6 islands-1e5-50 layers-2e4-40 scale-free-2e5-3 random-400-100";
  constexpr std::string_view boards = "small-world-30-3 scale-free-1e3-3 grid-1e4-2.5";
  constexpr std::string_view tables = "table-300-8 table-1e5-20 table-500-2000 noisy-5e3-20";
  static const std::vector<Case> all{
      {"--version", "-"},
      {"suite {} -o >suite", "medium-v1"},
      {"generate {} -n 1e6 --degree 3 -o >made.af",
       "random acyclic small-world scale-free grid components communities"},
      {"convert @small-world-3e5-4.af -o >made.{}", "apx tgf json af.gz"},
      {"convert @small-world-3e5-4.{} -o >made.af", "apx tgf json"},
      {"convert @{}.aba -o >made.json", "rules-100"},
      {"draw @{}.af --semantics preferred -o >made.png", "grid-36-2.5 scale-free-1e3-3"},

      {"solve -p SE-GR -f @{}.af", "small-world-120-6 chain-1e6"},
      {"solve -p SE-ST -f @{}.af", shapes},
      {"solve -p SE-PR -f @{}.af", shapes},
      {"solve -p SE-SST -f @{}.af", shapes},
      {"solve -p SE-STG -f @{}.af", shapes},
      {"solve -p SE-ID -f @{}.af", shapes},
      {"solve -p DC-CO -a 117 --explain -f @{}.af", shapes},
      {"solve -p DS-PR -a 19996 -f @{}.af", "islands-1e5-50 layers-2e4-40 scale-free-2e5-3"},
      {"solve -p DC-ST -a 19997 -f @{}.af", "islands-1e5-50 layers-2e4-40 scale-free-2e5-3"},
      {"solve -p {} -f @grid-36-3.af", "EE-PR EE-CO"},
      {"solve -p {} -f @grid-64-3.af", "CE-AD CE-STG"},
      {"solve -p CE-ST -f @{}.af", "islands-1e5-50 layers-400-20"},
      {"solve --check 1,3 -f @{}.af", "small-world-120-6 chain-1e6"},
      {"solve -p DC-GR -a 17 --budget 2 -f @{}.af", "small-world-120-6 small-world-3e5-4"},

      {"analyse @{}.af", "small-world-30-3 grid-49-3 chain-1e4 islands-1e3-10 acyclic-1e5-3"},
      {"analyse @{}.af --no-utility", "scale-free-100-3 small-world-100-3 grid-64-3"},
      {"analyse @small-world-30-3.af --game {}", "grounded preferred discussion"},
      {"analyse @grid-1e4-2.5.af --no-utility --game {}", "grounded discussion"},
      {"analyse @small-world-120-6.af --no-utility --game {}", "preferred"},
      {"play @small-world-30-3.af --pro {} --opp random --games 100",
       "max-utility optimal mcts q linear modeller"},
      {"play @scale-free-1e3-3.af --pro {} --opp random --games 10",
       "max-utility mcts q linear modeller"},
      {"play @grid-1e4-2.5.af --pro mcts --opp random --games 2 --game {}",
       "argumento grounded preferred discussion"},
      {"play @claims-300.kb --game debate --pro {} --opp random --games 10", "heuristic mcts q"},
      {"play @claims-5e3.kb --game debate --pro {} --opp random --games 10", "heuristic"},
      {"train @{}.af --agent q --episodes 2e5 --save >policy.json", boards},
      {"train @{}.af --agent linear --episodes 2e3", boards},
      {"train @{}.af --agent q --episodes 2e3 --against max-utility --curve >curve.csv", boards},
      {"train --suite {} --agent linear --episodes 5e3 --curve >curve.csv --checkpoints 4",
       "small-v1 medium-v1 dense-v1"},
      {"tournament @{}.af --agents mcts q linear max-utility --games 10 -j 1",
       "small-world-30-3 scale-free-1e3-3"},
      {"run ^{}.json -j 1 -o >results", "quickstart debate tournament"},
      {"run ^{}.json -j 1 --set repeats=1 --set folds=3 -o >results", "induction"},

      {"induce @{}.csv --folds 0", tables},
      {"induce @{}.csv --folds 0 --learner id3 --method radi", tables},
      {"induce @{}.csv --folds 0 --learner cn2 --method centralized", tables},
      {"induce @noisy-5e3-20.csv --folds 0 --agents 4 --method {}", "union dagger adi amail"},
      {"predict @model-2e4-20.json @{}.csv", "noisy-5e3-20 table-1e5-20"},
      {"peer @{}.csv --key @chain-20.af --max-disclosure 100 --record >one --listen 0 & "
       "peer @noisy-300-20.csv --key @chain-20.af --max-disclosure 100 --record >two",
       "table-300-20 table-1e5-20"},

      {"solve -p SE-ST -f @{}.aba", "rules-100 rules-700"},
      {"solve -p SE-PR -f @{}.aba", "rules-100 rules-700"},
      {"aba extensions @{}.aba --limit 100", "rules-100 rules-700 flock-1e5"},
      {"aba learn @flock-{}.aba --examples @examples-{}.aba --save >learnt.aba", "30 3e3 3e4"},
      {"aba learn --table @{}.csv --positive k0", "table-300-8 table-3e3-8"},
      {"aba agent @flock-{}.aba --examples @examples-{}.aba --ask flies(a7)", "30 3e3"},

      {"prob @{}.apx --semantics admissible --set a0,a7", "uncertain-30-2 uncertain-5e5-4"},
      {"prob @{}.apx --semantics complete --set a0,a7", "uncertain-30-2 mesh-3e3-6"},
      {"prob @{}.apx --semantics grounded --credulous a7",
       "uncertain-30-2 mesh-49-7 mesh-3e3-6 uncertain-1e3-2"},
      {"prob @{}.apx --semantics preferred --skeptical a7 --budget 5", "mesh-16-4 uncertain-30-2"},
      {"prob @{}.apx --semantics stable --all --budget 5", "mesh-16-4 uncertain-30-2"},
      {"neural @{}.af --set 1", "small-world-120-6 chain-1e6 small-world-3e5-4"},
      {"neural @{}.af --set 1 --json", "small-world-120-6 chain-1e6"},
  };
  return all;
}

}  // namespace arguarena::bench
