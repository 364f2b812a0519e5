// Every screen but the overview. They are fetched as one file, at the first visit to any of them. Split by screen, a
// page would need some twenty files at once, each from an instance of a Lambda function.

export { Keys } from '../deployment/keys.tsx';
export { Providers } from '../deployment/providers.tsx';
export { Webhook } from '../deployment/webhook.tsx';
export { Webhooks } from '../deployment/webhooks.tsx';
export { Badges } from '../games/badges.tsx';
export { Board } from '../games/board.tsx';
export { Boards } from '../games/boards.tsx';
export { Config } from '../games/config.tsx';
export { Game } from '../games/game.tsx';
export { Games } from '../games/games.tsx';
export { Offers } from '../games/offers.tsx';
export { Resources } from '../games/resources.tsx';
export { Seasons } from '../games/seasons.tsx';
export { Settings } from '../games/settings.tsx';
export { GameMatches } from '../matches/game-matches.tsx';
export { MatchPage } from '../matches/match.tsx';
export { Audit } from '../moderation/audit.tsx';
export { Disputes } from '../moderation/disputes.tsx';
export { ReportPage } from '../moderation/report.tsx';
export { Reports } from '../moderation/reports.tsx';
export { PlayerPage } from '../players/player.tsx';
export { Players } from '../players/players.tsx';
export { Regions } from '../regions/regions.tsx';
export { Campaign } from '../rpg/campaigns/campaign.tsx';
export { Campaigns } from '../rpg/campaigns/campaigns.tsx';
export { Upload } from '../rpg/campaigns/upload.tsx';
export { Game as RpgGame } from '../rpg/games/game.tsx';
export { Games as RpgGames } from '../rpg/games/games.tsx';
