#pragma once

#include "ui/panels/findings_view.h"
#include "ui/panels/listing_view.h"
#include "ui/panels/steps_view.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QVBoxLayout>

namespace hazemap {

/// Shows any card: its heading, findings, and a tab per listing.
class CardView : public QWidget {
    Q_OBJECT
public:
    explicit CardView(QWidget* parent = nullptr);

    void setCard(Card card);
    /// Puts controls that belong to some cards right under the heading.
    void addControls(QWidget* controls);

Q_SIGNALS:
    void opened(const hazemap::FocusChange& change);
    void chipChosen(const hazemap::Chip& chip);
    void conditionChosen(const QString& condition);

private:
    void showListing(int index);
    void showActions(QBoxLayout* layout, std::vector<CardAction>& shown, std::vector<CardAction> actions,
                     const char* role);

    std::vector<Listing> listings_;
    QVBoxLayout* controls_ = new QVBoxLayout;
    QLabel* heading_;
    QLabel* subheading_;
    QLabel* question_;
    QLabel* findingsTitle_;
    std::vector<CardAction> answers_;
    std::vector<CardAction> links_;
    QHBoxLayout* answerButtons_ = new QHBoxLayout;
    QVBoxLayout* linkButtons_ = new QVBoxLayout;
    StepsView* steps_ = new StepsView;
    FindingsView* findings_ = new FindingsView;
    QTabBar* tabs_ = new QTabBar;
    ListingView* table_ = new ListingView;
    QPlainTextEdit* text_ = new QPlainTextEdit;
};

} // namespace hazemap
