#include "games/topic.hpp"

#include "games/debate/knowledge_base.hpp"

namespace arguarena {

Topic::Topic(std::string topic_name, Framework content)
    : Topic(std::move(topic_name), std::make_shared<const Framework>(std::move(content))) {}

Topic::Topic(std::string topic_name, std::shared_ptr<const Framework> content)
    : name(std::move(topic_name)),
      framework(std::move(content)),
      fingerprint(framework->fingerprint()) {}

Topic::Topic(std::string topic_name, std::shared_ptr<const KnowledgeBase> content)
    : name(std::move(topic_name)),
      knowledge_base(std::move(content)),
      fingerprint(knowledge_base->fingerprint()) {}

}  // namespace arguarena
