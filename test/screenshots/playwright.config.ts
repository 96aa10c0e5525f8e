import config from '../../playwright.config';

export default { ...config, testDir: '.', outputDir: '../../test-results' };
