#include "app/gui/canvas/argument_list.hpp"

#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QVBoxLayout>

#include "app/gui/support/strings.hpp"
#include "core/framework/browsing.hpp"
#include "core/support/text.hpp"

namespace arguarena::gui {

class ArgumentList::Model : public QAbstractListModel {
 public:
  explicit Model(Canvas& canvas) : QAbstractListModel(&canvas), canvas_(canvas) {}

  /// Without matches, it shows every argument.
  void show(SharedFramework framework, std::optional<std::vector<Argument>> matches) {
    beginResetModel();
    framework_ = std::move(framework);
    matches_ = std::move(matches);
    rows_ = std::min(total(), page);
    endResetModel();
  }

  int total() const { return static_cast<int>(matches_ ? matches_->size() : framework_->size()); }
  Argument argument_at(int row) const { return matches_ ? (*matches_)[row] : row; }

  QModelIndex index_of(Argument argument) const {
    for (int row = 0; row < rows_; ++row) {
      if (argument_at(row) == argument) return index(row);
    }
    return {};
  }

  int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }
  bool canFetchMore(const QModelIndex& /*parent*/) const override {
    return framework_ && rows_ < total();
  }

  void fetchMore(const QModelIndex& /*parent*/) override {
    const int rows = std::min(total(), rows_ + page);
    beginInsertRows({}, rows_, rows - 1);
    rows_ = rows;
    endInsertRows();
  }

  QVariant data(const QModelIndex& index, int role) const override {
    const Argument argument = argument_at(index.row());
    const QString claim = qt(framework_->details(argument).text);
    if (role == Qt::DisplayRole) {
      return qt(framework_->name(argument)) + (claim.isEmpty() ? "" : ": " + claim.simplified());
    }
    if (role == Qt::ToolTipRole) return tooltip(claim);
    if (role != Qt::DecorationRole) return {};
    const double scale = canvas_.devicePixelRatioF();
    QPixmap token(QSize(22, 22) * scale);
    token.setDevicePixelRatio(scale);
    token.fill(Qt::transparent);
    QPainter painter(&token);
    paint_token(painter, canvas_.styling().look_of(argument), Theme::current(), {11, 11});
    return token;
  }

 private:
  static constexpr int page = max_drawn_arguments;

  Canvas& canvas_;
  SharedFramework framework_;
  std::optional<std::vector<Argument>> matches_;
  int rows_ = 0;
};

ArgumentList::ArgumentList(Document& document, DocumentCanvas& canvas, Job& search)
    : document_(document),
      canvas_(canvas),
      search_(search),
      model_(new Model(canvas)),
      wanted_(field("Search", "Search names and claims (Ctrl+F). Enter selects the first match.")),
      list_(new QListView),
      count_(label({}, "note")) {
  wanted_->setPlaceholderText("Search names and claims");
  wanted_->setClearButtonEnabled(true);
  list_->setAccessibleName("Arguments");
  list_->setUniformItemSizes(true);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list_->setModel(model_);
  auto* rows = new QVBoxLayout(this);
  rows->setContentsMargins(0, 0, 0, 0);
  for (QWidget* part : Widgets{wanted_, list_, count_}) rows->addWidget(part);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);

  connect(wanted_, &QLineEdit::textChanged, this, &ArgumentList::filter);
  connect(wanted_, &QLineEdit::returnPressed, this, [this] {
    if (search_.running()) {
      connect(model_, &Model::modelReset, this, [this] { choose(0); }, Qt::SingleShotConnection);
    } else {
      choose(0);
    }
  });
  connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          [this](const QItemSelection& rows_chosen) {
            if (list_->hasFocus() && !rows_chosen.empty()) choose(rows_chosen.front().top());
          });
  connect(&document, &Document::replaced, wanted_, &QLineEdit::clear);
  connect(&document, &Document::changed, this, [this] {
    // Old matches may name arguments that are gone.
    model_->show(document_.shared(), std::vector<Argument>());
    filter();
  });
  connect(&document, &Document::selection_changed, this, &ArgumentList::follow_selection);
  connect(&canvas, &Canvas::restyled, list_->viewport(), qOverload<>(&QWidget::update));
  filter();
}

void ArgumentList::start_search() {
  wanted_->setFocus();
  wanted_->selectAll();
}

void ArgumentList::filter() {
  const SharedFramework& framework = document_.shared();
  const std::string text = wanted_->text().trimmed().toStdString();
  if (text.empty()) {
    search_.abandon();
    model_->show(framework, std::nullopt);
    count_->setText(qt(counted(framework->size(), "argument") + ", " +
                       counted(framework->graph().attack_count(), "attack")));
    return follow_selection();
  }
  search_.start(
      "Searching",
      [framework, text](const Control& control) { return search(*framework, text, control); },
      [this](std::vector<Argument> matches) {
        count_->setText(
            QString("%1 of %2 match").arg(matches.size()).arg(document_.framework().size()));
        model_->show(document_.shared(), std::move(matches));
        follow_selection();
      });
}

void ArgumentList::choose(int row) {
  if (row >= model_->total()) return;
  const Argument argument = model_->argument_at(row);
  document_.select(Selection::of(argument));
  canvas_.reveal(argument);
}

void ArgumentList::follow_selection() {
  const auto chosen = document_.selection().single();
  list_->setCurrentIndex(chosen ? model_->index_of(*chosen) : QModelIndex());
}

}  // namespace arguarena::gui
