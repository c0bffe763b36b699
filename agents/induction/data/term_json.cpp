#include "agents/induction/data/term_json.hpp"

#include <map>
#include <set>
#include <tuple>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"

namespace arguarena::induction {
namespace {

using Kind = Ontology::Kind;

constexpr std::size_t max_sort_depth = 200;
constexpr std::size_t max_term_nodes = 10'000;
/// Generalising two sets compares each member of one with each of the other.
constexpr std::size_t max_set_members = 2'000;

class TermReader {
 public:
  TermReader(Ontology& ontology, bool sorts_declared)
      : ontology_(ontology), sorts_declared_(sorts_declared) {}

  Term read(const JsonValue& value) && {
    if (value.kind() == JsonValue::Kind::object && value.find("$ref") != nullptr) {
      value.fail("a description cannot be a reference");
    }
    read_node(value);
    for (const auto& [name, label] : labels_) {
      if (label.first_use != nullptr) label.first_use->fail("no node has the $id " + quote(name));
    }
    term_.tidy();
    return std::move(term_);
  }

 private:
  struct Labelled {
    std::uint32_t node;
    /// Null once the node has been spelt out.
    const JsonValue* first_use;
  };

  std::uint32_t add_node(const JsonValue& value, Symbol symbol) {
    if (term_.nodes.size() == max_term_nodes) {
      value.fail(fmt::format("a description has more than the limit of {} nodes", max_term_nodes));
    }
    term_.nodes.push_back({symbol});
    return term_.nodes.size() - 1;
  }

  Labelled& labelled(const JsonValue& id) {
    const auto [entry, is_new] = labels_.try_emplace(id.scalar());
    if (is_new) entry->second = {add_node(id, Ontology::any), &id};
    return entry->second;
  }

  std::uint32_t read_node(const JsonValue& value) {
    if (value.kind() == JsonValue::Kind::number) {
      const std::string spelt = fmt::format("{}", value.number());
      return add_node(value, ontology_.add(Kind::number, spelt, {Ontology::any_number}));
    }
    if (value.kind() != JsonValue::Kind::object) {
      return add_node(value, ontology_.add(Kind::constant, value.scalar()));
    }
    if (const JsonValue* reference = value.find("$ref")) return labelled(*reference).node;
    const std::uint32_t node = declare(value);
    for (const JsonValue& member : value.members()) {
      if (member.key().starts_with('$') || member.kind() == JsonValue::Kind::null) continue;
      if (member.kind() == JsonValue::Kind::array) {
        if (member.elements().size() > max_set_members) {
          member.fail(fmt::format("a set has more than the limit of {} members", max_set_members));
        }
        for (const JsonValue& element : member.elements()) add_edge(node, member.key(), element);
      } else {
        add_edge(node, member.key(), member);
      }
    }
    return node;
  }

  std::uint32_t declare(const JsonValue& object) {
    const JsonValue& sort = object.at("$sort");
    if (sorts_declared_ && !ontology_.find(Kind::sort, sort.string())) {
      sort.fail("the sort " + quote(sort.string()) + " is not declared");
    }
    const Symbol symbol = ontology_.add(Kind::sort, sort.string());
    const JsonValue* id = object.find("$id");
    if (id == nullptr) return add_node(object, symbol);
    Labelled& label = labelled(*id);
    if (label.first_use == nullptr) id->fail("two nodes have the $id " + quote(id->scalar()));
    label.first_use = nullptr;
    term_.nodes[label.node].symbol = symbol;
    return label.node;
  }

  void add_edge(std::uint32_t node, const std::string& name, const JsonValue& value) {
    const Term::Edge edge{ontology_.feature(name), read_node(value)};
    // Only a node with a label can be named twice.
    if (!labels_.empty() && !edges_.emplace(node, edge.feature, edge.target).second) return;
    term_.nodes[node].edges.push_back(edge);
  }

  Ontology& ontology_;
  bool sorts_declared_;
  Term term_;
  std::map<std::string, Labelled> labels_;
  std::set<std::tuple<std::uint32_t, Feature, std::uint32_t>> edges_;
};

class TermWriter {
 public:
  TermWriter(const Term& term, const Ontology& ontology)
      : term_(term), ontology_(ontology), homes_(home_edges(term)) {}

  Json write(std::uint32_t index) const {
    const Term::Node& node = term_.nodes[index];
    const std::string_view name = ontology_.name(node.symbol);
    if (ontology_.kind(node.symbol) == Kind::number) return parse_number(name).value();
    if (ontology_.kind(node.symbol) == Kind::constant) return name;
    Json object{{"$sort", name}};
    if (node.shared) object["$id"] = index;
    for (const auto& set : sets_by_name(node, ontology_)) {
      Json members = Json::array();
      for (const Term::Edge* edge : set) {
        members.push_back(homes_[edge->target] == edge ? write(edge->target)
                                                       : Json{{"$ref", edge->target}});
      }
      object[std::string(ontology_.feature_name(set.front()->feature))] =
          std::move(set.size() == 1 ? members.front() : members);
    }
    return object;
  }

 private:
  const Term& term_;
  const Ontology& ontology_;
  std::vector<const Term::Edge*> homes_;
};

class OntologyReader {
 public:
  Ontology read(const JsonValue& root) && {
    const std::vector<JsonValue>& sorts = root.at("sorts").members();
    for (const JsonValue& sort : sorts) sorts_.emplace(sort.key(), &sort);
    for (const JsonValue& sort : sorts) declare(sort, sort.key());
    if (const JsonValue* constants = root.find("constants")) {
      for (const JsonValue& constant : constants->members()) add_constant(constant);
    }
    return std::move(ontology_);
  }

 private:
  /// Declares the sort that a value names, after those above it.
  Symbol declare(const JsonValue& place, const std::string& name, std::size_t below = 0) {
    if (const auto known = ontology_.find(Kind::sort, name)) return *known;
    const auto sort = sorts_.find(name);
    if (sort == sorts_.end()) place.fail("the sort " + quote(name) + " is not declared");
    const JsonValue* parent = sort->second->find("parent");
    if (parent == nullptr || parent->kind() == JsonValue::Kind::null) {
      return ontology_.add(Kind::sort, name);
    }
    const auto check_depth = [&](std::size_t depth) {
      if (depth <= max_sort_depth) return;
      parent->fail(fmt::format("sorts form a cycle, or nest more than {} deep", max_sort_depth));
    };
    check_depth(below);
    const Symbol above = declare(*parent, parent->string(), below + 1);
    check_depth(ontology_.lineage(above).size());
    return ontology_.add(Kind::sort, name, {above});
  }

  void add_constant(const JsonValue& constant) {
    std::vector<Symbol> parents;
    for (const JsonValue& sort : constant.elements())
      parents.push_back(declare(sort, sort.string()));
    ontology_.add(Kind::constant, constant.key(), parents);
  }

  Ontology ontology_;
  std::map<std::string_view, const JsonValue*> sorts_;
};

}  // namespace

Term read_term(const JsonValue& value, Ontology& ontology) {
  return TermReader(ontology, false).read(value);
}

Json term_json(const Term& term, const Ontology& ontology) {
  return TermWriter(term, ontology).write(0);
}

Table read_relational(const Input& input) {
  // The examples are skipped at first, and then streamed once the sorts are known.
  const JsonValue root = JsonValue::parse(input, [](const auto&, const auto&) {});
  Table table{.name = input.name(), .ontology = OntologyReader().read(root)};
  root.at("examples").elements();
  TextColumn& classes = table.columns.emplace_back(TextColumn{"class"});
  JsonValue::parse(input, [&](const std::string& key, const JsonValue& example) {
    if (key != "examples") return;
    const JsonValue* name = example.find("class");
    const bool known = name != nullptr && name->kind() != JsonValue::Kind::null;
    table.cells.push_back(known ? classes.values.code_of(name->scalar()) : missing);
    table.descriptions.push_back(TermReader(*table.ontology, true).read(example.at("description")));
  });
  return table;
}

}  // namespace arguarena::induction
