#include "agents/net/columns.hpp"

#include <map>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"

namespace arguarena::net {

using namespace induction;

namespace {

template <class Texts>
std::string quoted_list(const Texts& texts) {
  constexpr std::size_t most_shown = 8;
  std::vector<std::string> shown;
  for (const std::string& text : texts) {
    if (shown.size() == most_shown) {
      return fmt::format("{} and {} more", join(shown), texts.size() - most_shown);
    }
    shown.push_back(quote(text));
  }
  return join(shown);
}

/// Finds the columns that every site offers. A site declines those that it has and keeps at home.
class ColumnTalks {
 public:
  ColumnTalks(Room& room, const Table& table, Schema schema)
      : room_(room), table_(table), schema_(std::move(schema)) {}

  Schema settle(std::vector<std::string>& notes) && {
    offer();
    decline();
    check_complete();
    std::vector<std::string> left_out;
    for (const auto& [key, column] : columns_) {
      if (column.declined) left_out.push_back(column.name);
    }
    if (!left_out.empty()) {
      notes.push_back("Left out, as one site keeps them at home: " + quoted_list(left_out) + ".");
    }
    std::erase_if(schema_.attributes, [&](const auto& use) { return find(use.name).declined; });
    if (schema_.attributes.empty() && !table_.ontology) {
      throw InputError(table_.name, 0, "no column is left that every site shares");
    }
    for (Schema::Use& use : schema_.attributes) {
      const Shared& column = find(use.name);
      use.name = column.name;
      use.kind = column.numeric && !column.nominal ? ColumnKind::numeric : ColumnKind::nominal;
      if (column.numeric && column.nominal) {
        notes.push_back(fmt::format(
            "Column {} has numbers at one site and words at another, so all are read as names.",
            quote(use.name)));
      }
    }
    return std::move(schema_);
  }

 private:
  struct Shared {
    /// As the first site to offer it spells it.
    std::string name;
    /// The sites that have offered or declined it.
    std::set<AgentId> holders;
    bool numeric = false;
    bool nominal = false;
    bool declined = false;
  };

  /// Letter case is ignored, unless the first site to offer a name uses it to tell columns apart.
  Shared& find(const std::string& name, std::optional<AgentId> offered_by = {}) {
    if (const auto exact = columns_.find("=" + name); exact != columns_.end()) return exact->second;
    Shared* column = &columns_[" " + lower_case(name)];
    if (offered_by && column->holders.contains(*offered_by)) column = &columns_["=" + name];
    if (column->name.empty()) column->name = name;
    return *column;
  }

  void offer() {
    std::map<std::string, std::string> kinds;
    for (const Schema::Use& use : schema_.attributes) {
      const bool empty = table_.columns[use.column].values.size() == 1;
      kinds[use.name] = empty ? "empty" : use.kind == ColumnKind::numeric ? "numeric" : "nominal";
    }
    std::vector<std::string> lines;
    lines.reserve(kinds.size());
    for (const auto& [name, kind] : kinds) lines.push_back(fmt::format("{} ({})", name, kind));
    room_.go_round({{"type", "columns"}, {"columns", kinds}}, "Names of columns", lines,
                   [&](AgentId agent, const JsonValue& message) {
                     for (const JsonValue& kind : message.at("columns").members()) {
                       Shared& column = find(kind.key(), agent);
                       column.holders.insert(agent);
                       column.numeric = column.numeric || kind.string() == "numeric";
                       column.nominal = column.nominal || kind.string() == "nominal";
                     }
                   });
  }

  void decline() {
    const ColumnIndex own(table_);
    std::vector<std::string> names;
    for (const auto& [key, column] : columns_) {
      if (!column.holders.contains(room_.self()) && own.find(column.name)) {
        names.push_back(column.name);
      }
    }
    room_.go_round({{"type", "decline"}, {"columns", names}},
                   "Columns that another site named, and that this one keeps at home", names,
                   [&](AgentId agent, const JsonValue& message) {
                     for (const JsonValue& name : message.at("columns").elements()) {
                       Shared& column = find(name.string());
                       column.holders.insert(agent);
                       column.declined = true;
                     }
                   });
  }

  void check_complete() const {
    std::vector<std::string> gaps;
    for (AgentId agent = 0; agent < room_.agents(); ++agent) {
      std::vector<std::string> lacking;
      for (const auto& [key, column] : columns_) {
        if (!column.declined && !column.holders.contains(agent)) lacking.push_back(column.name);
      }
      if (lacking.empty()) continue;
      gaps.push_back(fmt::format(
          "{} lacks {}", agent == room_.self() ? "this site" : fmt::format("agent {}", agent + 1),
          quoted_list(lacking)));
    }
    if (gaps.empty()) return;
    throw InputError(table_.name, 0,
                     "the sites' columns do not match: " + join(gaps, "; ") +
                         ". Rename them, or leave them out with --exclude");
  }

  Room& room_;
  const Table& table_;
  Schema schema_;
  std::map<std::string, Shared> columns_;
};

}  // namespace

Schema share_columns(Room& room, const Table& table, Schema schema,
                     std::vector<std::string>& notes) {
  return ColumnTalks(room, table, std::move(schema)).settle(notes);
}

void compare_values(Room& room, const std::vector<Vocabulary>& own,
                    std::vector<std::string>& notes) {
  std::map<std::string, std::vector<std::string>> listed;
  for (const Vocabulary& vocabulary : own) listed[vocabulary.column] = vocabulary.common;
  std::vector<std::string> lines;
  lines.reserve(listed.size());
  for (const auto& [column, values] : listed) lines.push_back(column + ": " + join(values));
  std::map<std::string, std::set<std::string>> elsewhere;
  room.go_round({{"type", "values"}, {"values", listed}}, "Names of values", lines,
                [&](AgentId agent, const JsonValue& message) {
                  if (agent == room.self()) return;
                  for (const JsonValue& column : message.at("values").members()) {
                    std::set<std::string>& theirs = elsewhere[column.key()];
                    for (const JsonValue& value : column.elements()) theirs.insert(value.string());
                  }
                });
  for (const Vocabulary& vocabulary : own) {
    if (!elsewhere.contains(vocabulary.column)) continue;
    std::set<std::string>& theirs = elsewhere[vocabulary.column];
    std::vector<std::string> ours = vocabulary.common;
    std::vector<std::string> rare = vocabulary.rare;
    for (auto* values : {&ours, &rare}) {
      std::erase_if(*values, [&](const std::string& value) { return theirs.erase(value) > 0; });
    }
    // A rare value is often rare elsewhere too, and so unlisted. It is named only as a candidate.
    if (!theirs.empty()) ours.insert(ours.end(), rare.begin(), rare.end());
    std::vector<std::string> parts;
    if (!ours.empty()) parts.push_back("only this site lists " + quoted_list(ours));
    if (!theirs.empty()) parts.push_back("only another site has " + quoted_list(theirs));
    if (parts.empty()) continue;
    notes.push_back(fmt::format("Column {}: {}.", quote(vocabulary.column), join(parts, "; ")));
  }
}

}  // namespace arguarena::net
