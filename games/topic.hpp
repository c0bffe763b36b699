#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "core/framework/framework.hpp"

namespace arguarena {

class KnowledgeBase;

/// What a game is about: a framework, or for a debate a knowledge base. Copies share it.
struct Topic {
  Topic(std::string topic_name, Framework content);
  Topic(std::string topic_name, std::shared_ptr<const Framework> content);
  Topic(std::string topic_name, std::shared_ptr<const KnowledgeBase> content);

  /// For results and messages.
  std::string name;
  std::shared_ptr<const Framework> framework;
  std::shared_ptr<const KnowledgeBase> knowledge_base;
  std::uint64_t fingerprint;
};

}  // namespace arguarena
