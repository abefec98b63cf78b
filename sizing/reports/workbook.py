"""The workbook for procurement. Its amounts are formulas, each stored with the model's own value."""

import io

from xlsxwriter import Workbook

from sizing.planning import Option, Sizing
from sizing.reports import buyer
from sizing.reports.cash_sheets import CashFlow, write_cash_flow, write_materials, write_rates
from sizing.reports.sheet import CENTS, Formula, Sheet
from sizing.spec.units.display import format_capacity, format_duration, format_power, plural
from sizing.spec.units.quantities import TB
from sizing.views import orders, requirements, summary, topics, words
from sizing.views.blocks import Block, Bullets, Table, Text, cell_text

_FIXED = "Fixed: it does not follow the blue cells"


def _summary(sheet: Sheet, option: Option, totals: CashFlow) -> None:
    cost = option.cost
    facts = {
        **({"Order now": orders.holding(option, 0) or "nothing"} if cost.purchases[1:] else {}),
        "Buy in all" if cost.purchases[1:] else "Buy": option.summary,
        "Design": ". ".join([option.family, " ".join(summary.promises(option))]).removesuffix(". "),
        "Node count set by": words.binding(option.binding),
        f"Safely usable{option.at_the_end}": format_capacity(option.usable_bytes),
        f"Site{option.at_the_end}": f"{plural(cost.racks, 'rack')}, {format_power(cost.power_w)}",
        "Horizon": format_duration(option.requirements.scenario.horizon_s, 3),
        "Currency": cost.currency,
        **({"How firm the price is": summary.price_basis(option)} if cost.capex else {}),
    }
    for fact in facts.items():
        sheet.add(*fact, _FIXED)
    sheet.add()
    sheet.add("First order", totals.first_order, style="bold")
    sheet.add("Purchases (capex)", totals.capex, style="bold")
    sheet.add("Total cost of ownership (TCO)", totals.tco, style="bold")
    sheet.add("Net present value", totals.npv, style="bold")
    if each := option.unit_costs.per_usable_tb_month:
        row = sheet.add("Usable TB-months", cost.tco / each, _FIXED)
        sheet.add("Per usable TB-month", Formula(f"{totals.tco.text}/B{row}", each, CENTS), style="bold")
    sheet.listing("Left out", map(buyer.plain, cost.exclusions))
    sheet.add()
    sheet.add(
        "How to use it",
        "Change the blue cells on the other sheets, and the totals follow. The design does not: other prices may "
        "favour another, which takes a new sizing.",
    )


def _options(sheet: Sheet, answer: Sizing) -> None:
    sheet.header("Option", "Design", "Hardware", "Nodes", "Usable TB", "Purchases", "TCO", "kW", "Racks")
    for option in answer.options:
        cost, described = option.cost, (", ".join(option.labels), option.family, option.summary)
        usable_tb = round(option.usable_bytes / TB)
        money = round(cost.capex), round(cost.tco)
        sheet.add(*described, option.nodes, usable_tb, *money, cost.power_w / 1e3, cost.racks)
    sheet.add(None, None, f"{_FIXED}. Nodes, space, power and racks are those at the end of the horizon.")
    sheet.add()
    sheet.add("Why the others lost", style="bold")
    for rejection in answer.rejected:
        sheet.add(None, rejection.design, buyer.plain(rejection.reason))


def _topic(sheet: Sheet, shown: Block) -> None:
    """A topic's sentences and tables, as the page has them. Its charts are left out."""
    for block in buyer.for_the_buyer(shown).leaves():
        if isinstance(block, Text):
            sheet.paragraph(block.text)
        elif isinstance(block, Bullets):
            sheet.paragraph(block.title, style="bold")
            for item in block.items:
                sheet.paragraph(item)
        elif isinstance(block, Table):
            sheet.paragraph(block.title, style="bold")
            sheet.add(*block.columns, style="header")
            for row in filter(None, (*block.rows, block.total)):
                sheet.add(
                    *map(cell_text, row, block.columns.values()), style="total" if row is block.total else "plain"
                )
            if block.note:
                sheet.paragraph(block.note)
        else:
            continue
        sheet.add()
    sheet.paragraph(f"{_FIXED}.")


def _requirements(sheet: Sheet, answer: Sizing) -> None:
    sheet.header("Workload", "Input", "Read as", "From")
    for each in requirements.as_read(answer):
        sheet.add(each.subject or "all", requirements.label(each.key), each.value, each.origin)


def workbook(answer: Sizing) -> bytes:
    """An XLSX file. An infeasible scenario's says why, and lists the requirements."""
    saved = io.BytesIO()
    with Workbook(saved, {"in_memory": True}) as book:
        book.set_properties({"title": answer.scenario.name, "company": answer.scenario.report.company or ""})

        def new(name: str, *widths: int) -> Sheet:
            return Sheet(book, name, widths)

        first = new("Summary", 34, 90, 42)
        first.add(answer.scenario.name, style="title")
        if answer.infeasibility:
            first.add("Infeasible", buyer.plain(answer.infeasibility.reason))
            first.listing("What to relax", list(map(buyer.plain, answer.infeasibility.texts)))
        else:
            cost = answer.options[0].cost
            materials = new("Bill of materials", 8, 22, 12, 24, 46, -12, -19, -17, 12, 12, 50)
            cash_flow = new("Cash flow", 42, *[-15] * (len(cost.costs.lengths) + 1))
            write_rates(new("Rates", 26, -14, 58, 60), cost.costs.site)
            _summary(first, answer.options[0], write_cash_flow(cash_flow, cost, write_materials(materials, cost)))
            _options(new("Options", 22, 44, 60, -9, -13, -14, -14, -9, -9), answer)
            for topic in topics.of(answer):
                shown = topic(answer)
                widest = max([3, *(len(each.columns) for each in shown.leaves() if isinstance(each, Table))])
                _topic(new(topic.name, *[max(150 // widest, 24)] * widest), shown)
            first.listing("Close calls", answer.close_calls)
        first.listing("Warnings", buyer.risks(answer.warnings, answer.scenario))
        _requirements(new("Requirements", 24, 36, 60, 18), answer)
    return saved.getvalue()
