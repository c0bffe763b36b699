#include "core/support/version.hpp"

namespace arguarena {

std::string_view version() {
  return ARGUARENA_VERSION;
}

}  // namespace arguarena
