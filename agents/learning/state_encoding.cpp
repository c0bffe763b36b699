#include "agents/learning/state_encoding.hpp"

namespace arguarena {

const Registry<StateEncoding>& state_encodings() {
  static const Registry<StateEncoding> registry(
      "state", {{{"full", "The whole position: in argumento, the used arguments and the last"},
                 StateEncoding({.position = true})},
                {{"last", "The last move"}, StateEncoding({.last = true})},
                {{"pair", "The last two moves"}, StateEncoding({.last = true, .previous = true})},
                {{"level", "The depth, the player and the last two moves"},
                 StateEncoding({.last = true, .previous = true, .level = true})}});
  return registry;
}

}  // namespace arguarena
