#include "agents/induction/learners/tree.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "agents/induction/learners/splitter.hpp"

namespace arguarena::induction {
namespace {

constexpr std::size_t max_depth = 1000;

/// C4.5's pessimistic estimate of a leaf's errors: the upper end of a confidence interval.
class Pessimism {
 public:
  explicit Pessimism(double confidence) : confidence_(confidence) {
    // The normal quantile, by bisection.
    for (int halvings = 0; halvings < 40; ++halvings) {
      const double further = z_ + std::ldexp(2, -halvings);
      if (std::erfc(further / std::numbers::sqrt2) / 2 >= confidence) z_ = further;
    }
  }

  double errors(double wrong, double rows) const {
    if (wrong == 0) return rows * (1 - std::pow(confidence_, 1 / rows));
    const double rate = std::min(1.0, (wrong + 0.5) / rows);
    const double square = z_ * z_ / rows;
    return rows * (rate + square / 2 + std::sqrt(square * (rate - rate * rate + square / 4))) /
           (1 + square);
  }

 private:
  double confidence_;
  double z_ = 0;
};

struct Node {
  enum class Shown : std::uint8_t { not_at_all, by_children, as_rule };

  /// Which branch of its parent it is.
  std::uint32_t branch = 0;
  Count size = 0;
  /// Rows that have arrived since its split was last checked.
  Count unchecked = 0;
  Split split;
  std::vector<Node> children;
  /// Only a leaf keeps its rows.
  std::vector<Row> rows;

  /// For pruning: rows by class, and the estimated errors at or below it.
  std::vector<Count> classes;
  double errors = 0;
  bool pruned = false;

  bool changed = true;
  Shown shown = Shown::not_at_all;
  /// The premise is set while it is shown at all, and the rest while it is shown as a rule.
  Rule rule;
};

/// New rows sink to their leaves. A node on their way checks its split only once it has grown by a
/// set share, and a subtree is grown again only where the best split has changed. So a row costs
/// time in proportion to the depth, however large the tree.
class TreeLearner : public Learner {
 public:
  TreeLearner(const LearnerSetting& setting, SplitPolicy policy, std::optional<Pessimism> pessimism)
      : setting_(setting),
        data_(setting.premises.data()),
        pessimism_(pessimism),
        tally_(data_),
        splitter_(data_, policy),
        columns_(all_columns(data_)) {}

  void learn(std::span<const Row> rows, std::vector<Rule>& changes) override {
    changes_ = &changes;
    // A small table can afford a check at every node that a row passes.
    const std::size_t size = root_.size + rows.size();
    checks_per_doubling_ = is_small(size, data_) ? size : 4;
    std::vector<Row> arrivals(rows.begin(), rows.end());
    revise(root_, arrivals, columns_, 0);
    root_.rule.premise = setting_.root;
    show(root_);
  }

 private:
  void revise(Node& node, std::span<Row> arrivals, const Columns& columns, std::size_t depth) {
    Columns varying;
    node.changed = true;
    node.size += arrivals.size();
    node.unchecked += arrivals.size();
    if (node.children.empty() || node.unchecked * checks_per_doubling_ >= node.size) {
      std::vector<Row> rows;
      rows.reserve(node.size);
      gather(node, rows);
      rows.insert(rows.end(), arrivals.begin(), arrivals.end());
      node.unchecked = 0;
      if (node.children.empty() || !split_is_still_best(node, rows, columns, varying)) {
        for (Node& child : node.children) hide(child);
        const bool counted = !node.children.empty();
        node.children.clear();
        grow(node, rows, columns, depth, counted);
        return;
      }
    }
    for (const auto& [branch, part] : divide(node.split, arrivals)) {
      auto child = std::ranges::find(node.children, branch, &Node::branch);
      if (child == node.children.end()) child = node.children.insert(child, Node{branch});
      revise(*child, part, varying.empty() ? columns : varying, depth + 1);
    }
    if (pessimism_) weigh(node);
  }

  bool split_is_still_best(const Node& node, std::span<const Row> rows, const Columns& columns,
                           Columns& varying) {
    tally_.count(rows, columns);
    const auto best = splitter_.choose(tally_, columns, varying);
    return best && best->agrees_with(node.split, data_);
  }

  static void gather(const Node& node, std::vector<Row>& rows) {
    rows.insert(rows.end(), node.rows.begin(), node.rows.end());
    for (const Node& child : node.children) gather(child, rows);
  }

  bool is_pure(std::span<const Row> rows) const {
    const ClassCode first = data_.labels[rows.front()];
    return std::ranges::all_of(rows, [&](Row row) { return data_.labels[row] == first; });
  }

  /// `counted` says that the tally already holds these rows.
  void grow(Node& node, std::span<Row> rows, const Columns& columns, std::size_t depth,
            bool counted) {
    node.size = rows.size();
    std::optional<Split> split;
    Columns varying;
    if (depth < max_depth && !is_pure(rows)) {
      if (rows.size() > 64) setting_.control.check();
      if (!counted) tally_.count(rows, columns);
      split = splitter_.choose(tally_, columns, varying);
    }
    if (split) {
      node.split = *split;
      node.rows = {};
      grow_children(node, rows, varying, depth + 1);
    } else {
      node.rows.assign(rows.begin(), rows.end());
    }
    if (pessimism_) weigh(node);
  }

  void grow_children(Node& node, std::span<Row> rows, const Columns& columns, std::size_t depth) {
    auto parts = divide(node.split, rows);
    // The largest part goes first, while the tally can still be narrowed down to it.
    std::iter_swap(parts.begin(), std::ranges::max_element(parts, {}, [](const auto& part) {
                     return part.second.size();
                   }));
    const std::span<Row> largest = parts.front().second;
    bool counted = tally_.is_worth_narrowing(largest.size());
    if (counted)
      tally_.narrow(largest, {rows.begin(), largest.begin()}, {largest.end(), rows.end()});
    node.children.reserve(parts.size());
    for (const auto& [branch, part] : parts) {
      grow(node.children.emplace_back(Node{branch}), part, columns, depth, counted);
      counted = false;
    }
  }

  /// Reorders the rows so that those of each branch lie together, in their former order.
  std::vector<std::pair<std::uint32_t, std::span<Row>>> divide(const Split& split,
                                                               std::span<Row> rows) {
    branches_.clear();
    taken_.clear();
    ends_.resize(std::max(ends_.size(), data_.columns[split.column].size() + 3));
    for (const Row row : rows) {
      const std::uint32_t branch = branches_.emplace_back(split.branch(data_, row));
      if (ends_[branch]++ == 0) taken_.push_back(branch);
    }
    std::vector<std::pair<std::uint32_t, std::span<Row>>> parts;
    parts.reserve(taken_.size());
    Count start = 0;
    for (const std::uint32_t branch : taken_) {
      parts.emplace_back(branch, rows.subspan(start, ends_[branch]));
      start += std::exchange(ends_[branch], start);
    }
    copy_.assign(rows.begin(), rows.end());
    for (std::size_t index = 0; index < copy_.size(); ++index) {
      rows[ends_[branches_[index]]++] = copy_[index];
    }
    for (const std::uint32_t branch : taken_) ends_[branch] = 0;
    return parts;
  }

  /// Prunes a node whose children are not expected to do better than it would alone.
  void weigh(Node& node) const {
    node.classes.assign(data_.classes.size(), 0);
    for (const Row row : node.rows) ++node.classes[data_.labels[row]];
    double below = 0;
    for (const Node& child : node.children) {
      below += child.errors;
      for (ClassCode label = 0; label < child.classes.size(); ++label) {
        node.classes[label] += child.classes[label];
      }
    }
    const double alone = pessimism_->errors(node.size - std::ranges::max(node.classes), node.size);
    node.pruned = node.children.empty() || alone <= below + 0.1;
    node.errors = node.pruned ? alone : below;
  }

  /// Reports how the rules at and below a node have changed.
  void show(Node& node) {
    if (!node.changed && node.shown != Node::Shown::not_at_all) return;
    node.changed = false;
    if (node.shown == Node::Shown::as_rule) changes_->push_back(dropped(node.rule));
    if (node.children.empty() || node.pruned) {
      for (Node& child : node.children) hide(child);
      node.shown = Node::Shown::as_rule;
      node.rule = changes_->emplace_back(rule_at(node));
      return;
    }
    node.shown = Node::Shown::by_children;
    for (Node& child : node.children) {
      if (child.shown == Node::Shown::not_at_all) {
        child.rule.premise =
            setting_.premises.extend(node.rule.premise, node.split.condition(child.branch));
      }
      show(child);
    }
  }

  void hide(Node& node) {
    if (node.shown == Node::Shown::not_at_all) return;
    if (node.shown == Node::Shown::as_rule) changes_->push_back(dropped(node.rule));
    node.shown = Node::Shown::not_at_all;
    for (Node& child : node.children) hide(child);
  }

  Rule rule_at(const Node& node) const {
    if (node.children.empty()) return majority_rule(node.rule.premise, node.rows, data_);
    const auto most = std::ranges::max_element(node.classes);
    return {node.rule.premise, static_cast<ClassCode>(most - node.classes.begin()), *most,
            node.size};
  }

  LearnerSetting setting_;
  const Dataset& data_;
  std::optional<Pessimism> pessimism_;
  Tally tally_;
  Splitter splitter_;
  Columns columns_;
  Node root_;
  std::size_t checks_per_doubling_ = 0;
  std::vector<Rule>* changes_ = nullptr;

  // Scratch memory.
  std::vector<std::uint32_t> branches_;
  std::vector<std::uint32_t> taken_;
  std::vector<Count> ends_;
  std::vector<Row> copy_;
};

}  // namespace

std::unique_ptr<Learner> make_id3(const Spec& /*spec*/, const LearnerSetting& setting) {
  return std::make_unique<TreeLearner>(setting, SplitPolicy{.min_branch = setting.min_support},
                                       std::nullopt);
}

std::unique_ptr<Learner> make_tree(const Spec& spec, const LearnerSetting& setting) {
  const bool prune = spec.flag("prune");
  const SplitPolicy policy{.binary = true,
                           .cautious = prune,
                           .min_branch = std::max<Count>(setting.min_support, prune ? 2 : 1)};
  return std::make_unique<TreeLearner>(
      setting, policy, prune ? std::optional(Pessimism(spec.number("confidence"))) : std::nullopt);
}

}  // namespace arguarena::induction
