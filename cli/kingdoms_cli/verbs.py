"""A game's verb as a command. The library reads its words, as it does in an orders file."""

from typing import Any

import click
from click.shell_completion import CompletionItem

from kingdoms_ledger import Readable, Verb

from . import shared


class VerbCommand(click.Command):
    def __init__(self, verb: Verb) -> None:
        self.verb = verb
        self._after_dashes: list[str] = []

        def call(words: tuple[str, ...], **given: Any) -> Readable:
            campaign = shared.campaign()
            line = [verb.name, *words, *self._after_dashes]
            if not verb.records:
                return campaign.ask(line, **given)
            with campaign.reading_files():
                return campaign.record(line, **given)

        options = (
            shared.together(shared.prints, shared.dry_run, shared.ask_dice)
            if verb.records
            else shared.reads
        )
        words = click.argument(
            "words", nargs=-1, type=click.UNPROCESSED, shell_complete=self._complete
        )
        plain = click.command()(words(options(call)))
        settings = {"ignore_unknown_options": True}
        super().__init__(verb.name, settings, plain.callback, plain.params, verb.help)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        valued = {usage.split()[0] for usage, _ in self.verb.options if " " in usage}
        words, rest = [], iter(args)
        for word in rest:
            if word == "--":
                # click would swallow it, and the library needs to see it.
                self._after_dashes = [word, *rest]
            elif word in valued and (value := next(rest, None)) is not None:
                # Joined, so that click takes no reason for one of its own options.
                words += [f"{word}={value}"] if value.startswith("-") else [word, value]
            else:
                words.append(word)
        return super().parse_args(ctx, words)

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [self.verb.usage, "[OPTIONS]"] if self.verb.usage else ["[OPTIONS]"]

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write(f"Example: kingdoms {self.verb.example}\n\n")
        super().format_help(ctx, formatter)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        own = (p.get_help_record(ctx) for p in self.get_params(ctx) if isinstance(p, click.Option))
        with formatter.section("Options"):
            formatter.write_dl([*self.verb.options, *filter(None, own)])

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        flags = ((usage.split()[0], help) for usage, help in self.verb.options)
        own = [
            CompletionItem(flag, help=help) for flag, help in flags if flag.startswith(incomplete)
        ]
        return own + super().shell_complete(ctx, incomplete)

    def _complete(
        self, context: click.Context, parameter: click.Parameter, incomplete: str
    ) -> list[str]:
        words = [self.verb.name, *(context.params.get("words") or ())]
        return shared.completing(context, incomplete, lambda campaign: campaign.completions(words))
